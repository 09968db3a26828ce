package dev.benares.cli;

import dev.benares.report.text.FindingsText;
import dev.benares.report.text.RaceTable;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunStatus;

import dev.benares.jobs.Shift;
import dev.benares.jobs.WorkOptions;
import dev.benares.store.Store;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that works on runs: its options, its progress, its summary and its exit code. */
abstract class WorkAction extends StoreAction {
    @Option(names = "--for", paramLabel = "DURATION", order = 50, description = "Pause after this long.")
    private @Nullable Duration limit;

    @Option(names = "--threads", paramLabel = "T", order = 51, description = "Default: all cores.")
    private int threads = WorkOptions.usual().threads();

    @Option(
            names = "--checkpoint",
            paramLabel = "DURATION",
            order = 52,
            description = "How often to commit, and so the most that a kill can cost. Default: 1s.")
    private Duration checkpoint = WorkOptions.usual().checkpoint();

    @Option(
            names = "--broker",
            paramLabel = "URL",
            order = 53,
            description = "Leave the work to 'benares worker' processes, over RabbitMQ: amqp://HOST:PORT.")
    private @Nullable String broker;

    final WorkOptions options() {
        return new WorkOptions(threads, checkpoint, limit, broker == null ? null : root().broker(broker));
    }

    /** Works on the runs that {@code choice} gives the shift. */
    final int work(Store store, Consumer<Shift> choice) {
        Shift.Result result;
        try (Shift shift = new Shift(workplace(store), options())) {
            root().environment().signals().awaitWork();
            choice.accept(shift);
            result = shift.work(new Progress(terminal(), root().isVerbose()));
        }
        List<Run> runs = result.runs();
        printRuns(store, runs);
        if (!root().wantsJson()) {
            terminal()
                    .out()
                    .print(
                            runs.size() == 1
                                    ? FindingsText.of(runs.get(0), store.findings(runs.get(0)))
                                    : RaceTable.of(runs));
            terminal().out().flush();
        }
        List<Run> unfinished = runs.stream()
                .filter(run -> !run.isCompleted() && run.status() != RunStatus.FAILED)
                .toList();
        if (!unfinished.isEmpty()) {
            terminal()
                    .say("Paused. To go on: benares resume "
                            + (unfinished.size() == 1 ? unfinished.get(0).id() : "--all"));
        }
        return result.failed() ? ExitCode.FAILED : ExitCode.DONE;
    }
}
