package dev.benares.runner.cli.solve;

import dev.benares.core.moves.BadInputException;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.StoreMode;
import dev.benares.runner.app.HeldRuns;
import dev.benares.runner.app.Planner;
import dev.benares.runner.app.WorkOptions;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.Session;
import dev.benares.runner.cli.input.WorkFlags;
import dev.benares.runner.database.Access;
import dev.benares.runner.store.RunBusyException;
import dev.benares.runner.store.Store;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Goes on with unfinished runs. */
@Command(
        name = "resume",
        description = "Go on with a run from its last checkpoint, however it ended.",
        footer = {"  benares resume", "  benares resume legend --for 10s", "  benares resume --all --threads 1"})
public final class ResumeCommand extends Action {
    @Parameters(
            arity = "0..1",
            paramLabel = "RUN",
            description = "An id, a name, or latest. Default: the latest unfinished run.")
    private @Nullable String reference;

    @Option(names = "--all", order = 1, description = "Every unfinished run, oldest first.")
    private boolean all;

    @Mixin
    private WorkFlags flags = new WorkFlags();

    private boolean metBusyRun;

    @Override
    public Integer call() {
        if (all && reference != null) {
            throw new BadInputException("Both '" + reference + "' and --all were given. Choose one.");
        }
        return Session.holding(
                reference,
                this,
                Access.WORK,
                session -> Math.max(reference == null ? session.nameDamagedRuns() : ExitCode.DONE, resume(session)));
    }

    private int resume(Session session) {
        List<Run> runs = choose(session.store());
        if (runs.stream().allMatch(Run::isCompleted)) {
            terminal().say(runs.isEmpty() ? "There is no unfinished run to resume." : "That is completed already.");
            session.printRuns(runs);
            return ExitCode.DONE;
        }
        Stream<BigInteger> rows = runs.stream()
                .filter(run -> run.plan().store() == StoreMode.ROWS)
                .map(run -> run.plan().length().subtract(run.effort().moves()));
        WorkOptions options = flags.options(root());
        Planner.checkRoom(root().database(), rows, options);
        int exitCode = session.work(options, held -> takeOnFreeRuns(held, runs));
        return exitCode == ExitCode.DONE && metBusyRun ? ExitCode.BUSY : exitCode;
    }

    private List<Run> choose(Store store) {
        if (reference != null) {
            return store.runs().select(reference);
        }
        List<Run> unfinished = store.runs().unfinished();
        return all || unfinished.isEmpty() ? unfinished : List.of(unfinished.get(unfinished.size() - 1));
    }

    private void takeOnFreeRuns(HeldRuns held, List<Run> runs) {
        List<RunBusyException> busy = new ArrayList<>();
        for (Run run : runs) {
            try {
                held.takeOn(run);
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
