package dev.benares.jobs;

import dev.benares.database.Hold;
import dev.benares.moves.MoveRange;
import dev.benares.runs.Run;
import dev.benares.store.Store;
import dev.benares.store.Verification;
import java.util.List;
import java.util.Set;

/** Mends what {@code verify} finds, at the least cost: first by writing shared segments again, then by enumerating. */
public final class Repair {
    private Repair() {}

    /** Returns the ranges that had to be enumerated again. */
    public static List<MoveRange> of(Workplace workplace, Run damaged, WorkOptions options, WorkListener listener) {
        Store store = workplace.store();
        try (Hold unused = store.attempts().hold(damaged)) {
            Run run = store.runs().get(damaged.id());
            List<MoveRange> lost = Verification.mending(store, run, workplace.puzzles());
            if (!lost.isEmpty()) {
                // An unfinished run is brought back to where it was, and no further.
                MoveRange scope =
                        run.isCompleted() ? run.plan().range() : run.done().range();
                try (Supervisor supervisor = new Supervisor(workplace, Set.of(run.id()), null, listener)) {
                    listener.ended(AttemptJob.of(
                                    workplace, supervisor, options, store.runs().get(run.id()), scope)
                            .work(new BatchJobs(store.database())));
                }
            }
            return lost;
        }
    }
}
