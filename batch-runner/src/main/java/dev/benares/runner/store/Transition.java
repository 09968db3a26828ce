package dev.benares.runner.store;

import dev.benares.core.moves.Words;
import dev.benares.core.runs.RunStatus;
import java.util.List;

/** The changes of status that a run may go through, each named as its event is. */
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

    /** It is completed, and differs from its prediction. */
    MISMATCH(RunStatus.COMPLETED, RunStatus.RUNNING, RunStatus.INTERRUPTED),
    FAILED(RunStatus.FAILED, RunStatus.RUNNING, RunStatus.INTERRUPTED),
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

    boolean isAllowedFrom(String status) {
        return from.isEmpty()
                || from.stream().anyMatch(allowed -> allowed.toString().equals(status));
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}
