package dev.benares.runner.batch.run;

import dev.benares.core.memory.OutOfRoomException;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.runs.Prediction;
import dev.benares.core.runs.Run;
import dev.benares.core.status.Event;
import dev.benares.runner.batch.Supervisor;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.kind.Check;
import dev.benares.runner.plan.Allowance;
import dev.benares.runner.plan.RunOutcome;
import dev.benares.runner.services.Failures;
import dev.benares.runner.store.Store;
import dev.benares.runner.store.Transition;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Ends an attempt. Whether its run is complete is read from the run's own rows, and never from the status of a job. */
public record AttemptEnd(RunAttempt attempt) {
    /** After work that has ended or paused without a failure. Throws {@link MismatchException} if the whole does not pass its checks. */
    public RunOutcome conclude() {
        Run now = attempt.read();
        Check check = attempt.kind().check(store(), now);
        if (check == Check.UNFINISHED && now.isCompleted()) {
            throw new MismatchException(
                    "It is completed, and yet lacks moves. Check it with 'benares verify " + now.id() + "'.");
        }
        if (check != Check.UNFINISHED
                && (attempt.allowance().aim() == Allowance.Aim.COUNT
                        || !now.plan().extent().prove()
                        || now.isProved())) {
            Prediction usual = attempt.kind().predict(store(), now);
            return store().database().inTransaction(() -> {
                if (!usual.equals(now.plan().usual())) {
                    store().runs().setUsual(now.id(), usual);
                }
                return end(check == Check.PASSED ? Transition.COMPLETED : Transition.DISPUTED, null, RunOutcome.ENDED);
            });
        }
        keepCount(check);
        return attempt.isOverBudget()
                ? end(Transition.OVER_BUDGET, null, RunOutcome.ENDED)
                : end(
                        Transition.PAUSED,
                        supervisor().whyPaused(),
                        attempt.allowance().upTo().isPresent() && !supervisor().isOver()
                                ? RunOutcome.ENDED
                                : RunOutcome.UNFINISHED);
    }

    /** A count that passes its checks is known, whatever then becomes of its proof. */
    public void keepCount() {
        keepCount(attempt.kind().check(store(), attempt.read()));
    }

    private void keepCount(Check check) {
        if (check == Check.PASSED) {
            store().lifecycle().beginProof(attempt.id());
        }
    }

    public RunOutcome fail(Throwable failure) {
        Throwable cause = Failures.telling(failure);
        String reason = Failures.describe(cause);
        if (cause instanceof OutOfMemoryError exhausted) {
            throw exhausted;
        } else if (FileErrors.isFullDisk(cause)) {
            supervisor().haltForDisk(reason);
            return end(Transition.PAUSED, reason, RunOutcome.HALTED);
        } else if (cause instanceof OutOfRoomException room) {
            return outOfRoom(room, reason);
        } else if (Failures.isPassing(failure)) {
            return end(Transition.INTERRUPTED, null, RunOutcome.UNFINISHED);
        }
        return end(
                cause instanceof MismatchException ? Transition.REJECTED : Transition.FAILED, reason, RunOutcome.ENDED);
    }

    private RunOutcome outOfRoom(OutOfRoomException room, String reason) {
        long run = attempt.id().run();
        long memory = attempt.setting().memory();
        if (room.isOverLimit() && memory < attempt.context().services().room().bytes()) {
            return end(Transition.PAUSED, "It waits to have all of the memory to itself.", RunOutcome.CROWDED);
        } else if (room.isOverLimit() && attempt.allowance().budget().isPresent()) {
            return store().database().inRun(run, () -> {
                store().runs().setOverMemory(run, memory);
                return end(Transition.OVER_BUDGET, null, RunOutcome.ENDED);
            });
        }
        supervisor().tellOfHalt(run, Event.Kind.FAILED, reason);
        return end(Transition.PAUSED, reason, RunOutcome.HALTED);
    }

    private RunOutcome end(Transition ending, @Nullable String reason, RunOutcome outcome) {
        Duration worked = attempt.clock().elapsed();
        return store().attempts().end(attempt.id(), ending, reason, worked) ? outcome : RunOutcome.ENDED;
    }

    private Store store() {
        return attempt.context().store();
    }

    private Supervisor supervisor() {
        return attempt.context().supervisor();
    }
}
