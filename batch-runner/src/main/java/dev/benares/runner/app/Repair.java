package dev.benares.runner.app;

import dev.benares.core.options.Option;
import dev.benares.core.options.Request;
import dev.benares.core.options.Values;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.runner.app.work.Command;
import dev.benares.runner.batch.WorkListener;
import dev.benares.runner.database.Hold;
import dev.benares.runner.kind.OneSolution;
import dev.benares.runner.kind.RunKind;
import dev.benares.runner.kind.Verifying;
import dev.benares.runner.plan.Allowance;
import dev.benares.runner.plan.Planner;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.Store;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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

    /**
     * What is left to go over once the rest is mended.
     *
     * @param found the run as it was found
     */
    private record Rest(Run found, boolean wasCompleted, int dropped) {}

    public static Result of(Services services, long id, WorkListener listener) {
        return mend(services, id).map(rest -> goOver(services, rest, listener)).orElse(new Result(0, true));
    }

    private static Optional<Rest> mend(Services services, long id) {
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
            int dropped = kind.repair(store, store.runs().get(id));
            if (dropped == 0 && !unreadable) {
                if (!Verifying.run(kind, store, store.runs().get(id)).problems().isEmpty()) {
                    store.lifecycle().reopen(id);
                } else if (!found.effort().search().proofDamaged()) {
                    return Optional.empty();
                }
            }
            return Optional.of(new Rest(found, completed, dropped));
        }
    }

    private static Result goOver(Services services, Rest rest, WorkListener listener) {
        Run found = rest.found();
        boolean proofLost = found.effort().search().proofDamaged();
        WorkOptions usual = WorkOptions.of(Values.NONE, services.settings());
        Allowance allowance = usual.allowance().with(proofLost ? Allowance.Aim.PROOF : Allowance.Aim.COUNT);
        new Command(services, listener)
                .run(
                        new Request(
                                "verify",
                                "",
                                new Values(Map.of(Option.OPERAND, List.of(Long.toString(found.id()))))
                                        .with(new Values(Map.of("repair", List.of())))),
                        // An unfinished run is brought back to where it was, and no further.
                        Planner.resuming(
                                List.of(services.store().runs().get(found.id())),
                                rest.wasCompleted() ? allowance : allowance.endingAt(found.measured()),
                                services.puzzles()),
                        usual);
        Run after = services.store().runs().get(found.id());
        return new Result(
                Math.max(1, rest.dropped()),
                (after.isCompleted() && (after.isProved() || !proofLost))
                        || (!rest.wasCompleted()
                                && after.status() == RunStatus.PAUSED
                                && after.measured().compareTo(found.measured()) >= 0));
    }
}
