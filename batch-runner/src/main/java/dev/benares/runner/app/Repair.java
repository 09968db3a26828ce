package dev.benares.runner.app;

import dev.benares.core.options.Values;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.runner.batch.AttemptJob;
import dev.benares.runner.batch.LocalRounds;
import dev.benares.runner.batch.Services;
import dev.benares.runner.batch.Supervisor;
import dev.benares.runner.batch.Terms;
import dev.benares.runner.batch.WorkListener;
import dev.benares.runner.database.Hold;
import dev.benares.runner.kind.OneSolution;
import dev.benares.runner.kind.RunKind;
import dev.benares.runner.kind.Verifying;
import dev.benares.runner.store.Store;
import java.util.Set;

/** Mends what {@code verify} finds, at the least cost that the run's kind knows. */
public final class Repair {
    private Repair() {}

    /**
     * What a repair did.
     *
     * @param redone how many parts had to be gone over again
     * @param whole whether the run is back where it was
     */
    public record Result(int redone, boolean whole) {}

    public static Result of(Services services, long id, WorkListener listener) {
        Store store = services.store();
        try (Hold unused = store.attempts().hold(id, "run " + id)) {
            boolean unreadable = store.runs().readable(id).isEmpty();
            boolean completed = store.runs().wasCompleted(id);
            Run found =
                    unreadable ? store.runs().makeReadable(id) : store.runs().get(id);
            RunKind kind = services.kindOf(found);
            store.database().atomically(() -> {
                services.kinds().as(OneSolution.class, found).ifPresent(one -> one.prepareRepair(store, found));
                store.runs().judgeAfresh(id);
                store.runs().setUsual(id, kind.predict(store, store.runs().get(id)));
            });
            int redone = kind.repair(store, store.runs().get(id));
            boolean proofLost = found.effort().search().proofDamaged();
            if (redone == 0 && !unreadable) {
                if (!Verifying.run(kind, store, store.runs().get(id)).problems().isEmpty()) {
                    store.lifecycle().reopen(id);
                } else if (!proofLost) {
                    return new Result(0, true);
                }
            }
            try (Supervisor supervisor = new Supervisor(services, Set.of(id), null, listener)) {
                WorkOptions usual = WorkOptions.of(Values.NONE, services.settings());
                // An unfinished run is brought back to where it was, and no further.
                Run after = new AttemptJob(
                                services,
                                supervisor,
                                store.runs().get(id),
                                new Terms(usual.threads(), usual.checkpoint(), null, false, proofLost, true, false),
                                null,
                                false)
                        .work(completed ? null : found.measured(), LocalRounds::of);
                supervisor.tidyUp();
                return new Result(
                        Math.max(1, redone),
                        (after.isCompleted() && (after.isProved() || !proofLost))
                                || (!completed
                                        && after.status() == RunStatus.PAUSED
                                        && after.measured().compareTo(found.measured()) >= 0));
            }
        }
    }
}
