package dev.benares.runner.cli.schedule;

import dev.benares.core.moves.BadInputException;
import dev.benares.report.runs.Names;
import dev.benares.runner.app.Order;
import dev.benares.runner.app.Planner;
import dev.benares.runner.app.Request;
import dev.benares.runner.cli.Cli;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.Session;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Passwords;
import dev.benares.runner.schedule.Schedule;
import dev.benares.runner.schedule.Timetable;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
            description = "After --: a solve, census, resume, verify or backup.")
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
        fixPaths();
        Order order = Cli.order(root().environment(), command);
        if (order instanceof Request request) {
            request.task().refuseSlips();
            new Planner(request, this::puzzle).checkRoom(root().database());
        } else if (order instanceof Order.Backup backup) {
            command = List.of(
                    "backup",
                    backup.folder().toAbsolutePath().normalize().toString(),
                    "--keep",
                    Integer.toString(backup.keep()));
        }
        if (report != null && Files.exists(report) && !Files.isDirectory(report)) {
            throw new BadInputException(report + " is a file. Give --report a folder.");
        }

        return Session.with(this, Access.WORK, session -> {
            Schedule added = session.agenda()
                    .change(
                            schedules -> schedules.add(
                                    name,
                                    timetable,
                                    command,
                                    report == null
                                            ? null
                                            : report.toAbsolutePath().normalize(),
                                    replace),
                            terminal()::say);
            print(session.agenda(), added);
            if (!session.agenda().schedulerRuns()) {
                terminal().say("It fires while 'benares scheduler' runs.");
            }
            return ExitCode.DONE;
        });
    }

    /** The scheduler may run in any folder, and has no standard input. */
    private void fixPaths() {
        command = command.stream()
                .flatMap(word -> word.matches("(?i)--(boards?|predict-file)=.*")
                        ? Arrays.stream(word.split("=", 2))
                        : Stream.of(word))
                .collect(Collectors.toCollection(ArrayList::new));
        for (int i = 1; i < command.size(); i++) {
            if (command.get(i - 1).matches("(?i)--boards?") && command.get(i).equals("-")) {
                throw new BadInputException("A schedule cannot read standard input. Give --boards a file.");
            } else if (command.get(i - 1).matches("(?i)--boards|--predict-file")) {
                command.set(i, new File(command.get(i)).getAbsolutePath());
            }
        }
    }
}
