package dev.benares.cli;

import dev.benares.jobs.Shift;
import dev.benares.jobs.WorkOptions;
import dev.benares.jobs.Workplace;
import dev.benares.runs.Run;
import dev.benares.runs.RunStatus;
import dev.benares.runs.Verdict;
import dev.benares.store.Store;
import dev.benares.text.RaceTable;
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
    private int threads = WorkOptions.allCores();

    @Option(
            names = "--checkpoint",
            paramLabel = "DURATION",
            order = 52,
            description = "How often to commit, and so the most that a kill can cost. Default: 1s.")
    private Duration checkpoint = Duration.ofSeconds(1);

    final WorkOptions options() {
        return new WorkOptions(threads, checkpoint, limit);
    }

    /** Works on the runs that {@code choice} gives the shift. */
    final int work(Store store, Consumer<Shift> choice) {
        Environment environment = root().environment();
        Workplace workplace = new Workplace(
                store,
                environment.puzzles(),
                environment.clock(),
                environment.signals().pause());
        List<Run> runs;
        try (Shift shift = new Shift(workplace, options())) {
            environment.signals().awaitWork();
            choice.accept(shift);
            runs = shift.work(new Progress(terminal(), root().isVerbose()));
        }
        printRuns(runs);
        if (!root().wantsJson()) {
            terminal().out().print(RaceTable.of(runs));
            terminal().out().flush();
        }
        List<Run> failed = runs.stream()
                .filter(run -> run.status() == RunStatus.FAILED || run.verdict() == Verdict.MISMATCH)
                .toList();
        List<Run> unfinished = runs.stream()
                .filter(run -> !run.isCompleted() && !failed.contains(run))
                .toList();
        if (!unfinished.isEmpty()) {
            terminal()
                    .say("Paused. To go on: benares resume "
                            + (unfinished.size() == 1 ? unfinished.get(0).id() : "--all"));
        }
        return failed.isEmpty() ? ExitCode.DONE : ExitCode.FAILED;
    }
}
