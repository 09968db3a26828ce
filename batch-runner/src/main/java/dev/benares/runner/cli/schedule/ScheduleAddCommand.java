package dev.benares.runner.cli.schedule;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Request;
import dev.benares.core.runs.Names;
import dev.benares.runner.app.Order;
import dev.benares.runner.cli.Cli;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Passwords;
import dev.benares.runner.store.schedules.Schedule;
import dev.benares.runner.store.schedules.Timetable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Adds a schedule. */
@Command(
        name = "add",
        description = "Add a schedule. 'benares scheduler' runs it.",
        footer = {
            "  benares schedule add nightly --cron '0 2 * * *' --zone Europe/Berlin --report site -- solve legend --for 2h",
            "  benares schedule add often --every 30m -- solve hanoi --disks 30",
            "  benares schedule add backups --cron @daily -- backup backups --keep 14"
        })
public final class ScheduleAddCommand extends ScheduleAction {
    @Parameters(index = "0", paramLabel = "NAME", description = "The schedule's name.")
    private String name = "";

    @Parameters(
            index = "1..*",
            paramLabel = "COMMAND",
            description = "After --: a solve, census, study, resume, verify or backup.")
    private List<String> command = new ArrayList<>();

    @Mixin
    private CronOptions cron = new CronOptions();

    @Option(
            names = "--every",
            paramLabel = "DURATION",
            order = 3,
            description = "Instead of --cron: at this interval, counted from now.")
    private @Nullable Duration interval;

    @Option(
            names = "--report",
            paramLabel = "DIR",
            order = 4,
            description = "Refresh a report there after each firing, and every 3 minutes during one.")
    private @Nullable Path report;

    @Option(
            names = "--replace",
            order = 5,
            description = "Change the schedule of this name, if there is one, and keep its history.")
    private boolean replace;

    @Override
    public Integer call() {
        Names.check(name);
        if (interval != null && (cron.expression != null || cron.zone != null)) {
            throw new BadInputException("--every cannot go with --cron or --zone. Choose one.");
        }
        Timetable timetable = interval == null
                ? cron.cron()
                : new Timetable.Every(interval, clock().instant().truncatedTo(ChronoUnit.SECONDS));
        if (command.stream().anyMatch(Passwords::areIn)) {
            throw new BadInputException(
                    "A schedule is stored, and a password must not be. Leave it out of the URL, and give the scheduler BENARES_BROKER_PASSWORD.");
        }
        Request request = Cli.scheduled(root().environment(), command);
        if (Order.of(request, inputs()) instanceof Order.Planned order) {
            order.refuseSlips();
            order.options().checkRoom(root().database(), order.planner(this::puzzle));
        }
        if (report != null && Files.exists(report) && !Files.isDirectory(report)) {
            throw new BadInputException(report + " is a file. Give --report a folder.");
        }

        return withSession(Access.WORK, session -> {
            Schedule added = session.schedules()
                    .schedules()
                    .add(
                            name,
                            timetable,
                            request,
                            report == null ? null : report.toAbsolutePath().normalize(),
                            replace);
            print(session.schedules(), added);
            if (!session.schedules().schedulerRuns()) {
                terminal().say("It fires while 'benares scheduler' runs.");
            }
            return ExitCode.DONE;
        });
    }
}
