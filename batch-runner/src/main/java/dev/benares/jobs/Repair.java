package dev.benares.jobs;

import dev.benares.core.moves.MoveRange;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunStatus;

import dev.benares.database.Hold;
import dev.benares.store.DamagedRunException;
import dev.benares.store.Store;
import dev.benares.store.Verification;
import java.util.List;
import java.util.Set;

/** Mends what {@code verify} finds, at the least cost: first by writing shared segments again, then by enumerating. */
public final class Repair {
    private Repair() {}

    /**
     * What a repair did.
     *
     * @param redone the ranges that had to be gone over again
     * @param whole whether the run is back where it was
     */
    public record Result(List<MoveRange> redone, boolean whole) {}

    public static Result of(Workplace workplace, long id, WorkOptions options, WorkListener listener) {
        Store store = workplace.store();
        try (Hold unused = store.attempts().hold(id, "run " + id)) {
            Run run = readable(store, id);
            List<MoveRange> lost = Verification.mending(store, run, workplace.puzzles());
            if (lost.isEmpty()) {
                return new Result(lost, true);
            }
            Run reopened = store.runs().get(id);

            // An unfinished run is brought back to where it was, and no further.
            MoveRange scope =
                    run.isCompleted() ? reopened.plan().range() : run.done().range();
            try (Supervisor supervisor = new Supervisor(workplace, Set.of(id), null, listener)) {
                Run after = AttemptJob.of(workplace, supervisor, options, reopened, scope)
                        .work(new BatchJobs(store.database()));
                listener.ended(after);
                supervisor.tidyUp();
                return new Result(
                        lost,
                        after.isCompleted()
                                || (!run.isCompleted()
                                        && after.status() == RunStatus.PAUSED
                                        && after.measured().compareTo(run.measured()) >= 0));
            }
        }
    }

    private static Run readable(Store store, long id) {
        try {
            return store.runs().get(id);
        } catch (DamagedRunException e) {
            return store.runs().makeReadable(id);
        }
    }
}
