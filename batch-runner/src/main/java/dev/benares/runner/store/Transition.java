package dev.benares.runner.store;

import dev.benares.core.moves.Words;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.status.Event;
import java.util.List;

/** The changes of status that a run may go through. */
public enum Transition {
    QUEUED(RunStatus.QUEUED, RunStatus.QUEUED),

    /** Also from running, where an attempt lost its server and its process begins another; and from completed, for a proof. */
    STARTED(
            RunStatus.RUNNING,
            RunStatus.OVER_BUDGET,
            RunStatus.COMPLETED,
            RunStatus.QUEUED,
            RunStatus.PAUSED,
            RunStatus.INTERRUPTED,
            RunStatus.FAILED,
            RunStatus.RUNNING),

    /** An attempt that was taken for dead may still end in any of these ways, unless another has begun. */
    PAUSED(RunStatus.PAUSED, RunStatus.RUNNING, RunStatus.INTERRUPTED),
    OVER_BUDGET(RunStatus.OVER_BUDGET, RunStatus.RUNNING, RunStatus.INTERRUPTED),
    COMPLETED(RunStatus.COMPLETED, RunStatus.RUNNING, RunStatus.INTERRUPTED),

    /** It is completed, and its kind objects to a part of it. */
    DISPUTED(RunStatus.COMPLETED, RunStatus.RUNNING, RunStatus.INTERRUPTED),
    FAILED(RunStatus.FAILED, RunStatus.RUNNING, RunStatus.INTERRUPTED),
    /** It has failed because the referee, or the checker of its proof, objects. */
    REJECTED(RunStatus.FAILED, RunStatus.RUNNING, RunStatus.INTERRUPTED),
    /** Its count is complete, and its unfinished proof is no longer asked for. */
    PROOF_DROPPED(
            RunStatus.COMPLETED, RunStatus.PAUSED, RunStatus.INTERRUPTED, RunStatus.OVER_BUDGET, RunStatus.FAILED),
    INTERRUPTED(RunStatus.INTERRUPTED, RunStatus.RUNNING, RunStatus.INTERRUPTED),

    /** A repair sets it to be done or judged again, from any status, even one that cannot be read. */
    MENDING(RunStatus.PAUSED);

    private final RunStatus to;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<RunStatus> from;

    Transition(RunStatus to, RunStatus... from) {
        this.to = to;
        this.from = List.of(from);
    }

    RunStatus to() {
        return to;
    }

    Event.Kind event() {
        return Event.Kind.valueOf(this == STARTED || this == MENDING ? name() : to.name());
    }

    boolean disputes() {
        return this == DISPUTED || this == REJECTED;
    }

    /** Whether it can make a run a term of its series, or end its being one. */
    boolean changesTerms() {
        return to == RunStatus.COMPLETED || this == MENDING;
    }

    boolean isAllowedFrom(String status) {
        return from.isEmpty()
                || from.stream().anyMatch(allowed -> allowed.toString().equals(status));
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}
