package dev.benares.runner.cli.schedule;

import dev.benares.report.json.Json;
import dev.benares.report.runs.Figures;
import dev.benares.runner.batch.Pause;
import dev.benares.runner.batch.Services;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.Cli;
import dev.benares.runner.cli.Environment;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.Session;
import dev.benares.runner.database.Access;
import dev.benares.runner.schedule.Dispatcher;
import dev.benares.runner.schedule.Schedules;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the schedules. */
@Command(
        name = "scheduler",
        description = "Run the schedules until stopped. Takes up whatever a crash or a stop interrupted.",
        footer = {"  benares scheduler", "  benares scheduler --for 8h"})
public final class SchedulerCommand extends Action {
    @Option(names = "--for", paramLabel = "DURATION", order = 1, description = "Stop after this long.")
    private @Nullable Duration limit;

    @Override
    public Integer call() {
        Environment environment = root().environment();
        Consumer<String> log =
                message -> terminal().say(Figures.instant(environment.clock().instant()) + " " + message);
        return Session.with(this, Access.WORK, session -> {
            environment.signals().awaitWork();
            Schedules schedules = new Schedules(session.store().database(), clock());
            log.accept(
                    "Running " + Figures.count(schedules.all().size(), "schedule") + " of " + root().database() + ".");
            schedules.damaged().values().forEach(log);
            Stopwatch running = new Stopwatch();
            Services services =
                    new Services(session.store(), session.services().kinds(), this::puzzle, clock(), new Pause());
            int started = new Dispatcher(services, words -> Cli.request(environment, words), log)
                    .run(() ->
                            environment.signals().pause().isRequested() || (limit != null && running.exceeds(limit)));
            session.store().database().throwIfLost();
            print(
                    () -> new Json().with("firings", started),
                    () -> "Stopped after " + Figures.count(started, "firing") + ".\n");
            return ExitCode.DONE;
        });
    }
}
