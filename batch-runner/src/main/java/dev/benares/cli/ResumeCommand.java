package dev.benares.cli;

import dev.benares.core.moves.BadInputException;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.StoreMode;

import static java.math.BigInteger.ZERO;

import dev.benares.jobs.Shift;
import dev.benares.store.RunBusyException;
import dev.benares.store.Store;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Goes on with unfinished runs. */
@Command(
        name = "resume",
        description = "Go on with a run from its last checkpoint, however it ended.",
        footer = {"  benares resume", "  benares resume legend --for 10s", "  benares resume --all --threads 1"})
final class ResumeCommand extends WorkAction {
    @Parameters(
            arity = "0..1",
            paramLabel = "RUN",
            description = "An id, a name, or latest. Default: the latest unfinished run.")
    private @Nullable String reference;

    @Option(names = "--all", order = 1, description = "Every unfinished run, oldest first.")
    private boolean all;

    private boolean metBusyRun;

    @Override
    public Integer call() {
        if (all && reference != null) {
            throw new BadInputException("Both '" + reference + "' and --all were given. Choose one.");
        }
        return reference == null
                ? withStore(store -> Math.max(nameDamagedRuns(store), resume(store)))
                : withStoreHolding(reference, this::resume);
    }

    private int resume(Store store) {
        List<Run> runs = choose(store);
        if (runs.stream().allMatch(Run::isCompleted)) {
            terminal().say(runs.isEmpty() ? "There is no unfinished run to resume." : "That is completed already.");
            printRuns(store, runs);
            return ExitCode.DONE;
        }
        BigInteger rows = runs.stream()
                .filter(run -> run.plan().store() == StoreMode.ROWS)
                .map(run -> run.plan().predicted().subtract(run.effort().moves()))
                .reduce(ZERO, BigInteger::add);
        Shift.checkRoom(location(), rows, options());
        int exitCode = work(store, shift -> takeOnFreeRuns(shift, runs));
        return exitCode == ExitCode.DONE && metBusyRun ? ExitCode.BUSY : exitCode;
    }

    private List<Run> choose(Store store) {
        if (reference != null) {
            return store.runs().select(reference);
        }
        List<Run> unfinished = store.runs().unfinished();
        return all || unfinished.isEmpty() ? unfinished : List.of(unfinished.get(unfinished.size() - 1));
    }

    private void takeOnFreeRuns(Shift shift, List<Run> runs) {
        List<RunBusyException> busy = new ArrayList<>();
        for (Run run : runs) {
            try {
                shift.takeOn(run);
            } catch (RunBusyException e) {
                busy.add(e);
            }
        }
        if (busy.size() == runs.stream().filter(run -> !run.isCompleted()).count()) {
            throw busy.get(0);
        }
        busy.forEach(skipped -> terminal().say(String.valueOf(skipped.getMessage())));
        metBusyRun = !busy.isEmpty();
    }
}
