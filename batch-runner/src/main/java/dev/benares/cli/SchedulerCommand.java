package dev.benares.cli;

import dev.benares.report.runs.Figures;
import dev.benares.report.json.Json;

import dev.benares.jobs.Pause;
import dev.benares.jobs.Stopwatch;
import dev.benares.jobs.Workplace;
import dev.benares.schedule.Dispatcher;
import dev.benares.schedule.Schedules;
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
final class SchedulerCommand extends StoreAction {
    @Option(names = "--for", paramLabel = "DURATION", order = 1, description = "Stop after this long.")
    private @Nullable Duration limit;

    @Override
    public Integer call() {
        Environment environment = root().environment();
        Consumer<String> log =
                message -> terminal().say(Figures.instant(environment.clock().instant()) + " " + message);
        return withStore(store -> {
            environment.signals().awaitWork();
            log.accept("Running "
                    + Figures.count(
                            new Schedules(store.database(), environment.clock())
                                    .all()
                                    .size(),
                            "schedule") + " of " + location() + ".");
            Stopwatch running = new Stopwatch();
            Workplace workplace = workplace(store, new Pause());
            int started = new Dispatcher(workplace, words -> Cli.order(environment, words), log)
                    .run(() ->
                            environment.signals().pause().isRequested() || (limit != null && running.exceeds(limit)));
            store.database().throwIfLost();
            print(
                    () -> new Json().with("firings", started),
                    () -> "Stopped after " + Figures.count(started, "firing") + ".\n");
            return ExitCode.DONE;
        });
    }
}
