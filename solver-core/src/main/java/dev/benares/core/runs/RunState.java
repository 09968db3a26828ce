package dev.benares.core.runs;

import org.jspecify.annotations.Nullable;

/**
 * How the work on a run stands.
 *
 * @param work as its latest attempt left it
 * @param proving whether its count is complete, so that {@code work} speaks only of its proof
 * @param disputed whether a check has objected to its count or its proof
 * @param failure why the work failed, if it did
 * @param pause why the work has paused, if it has and that is known
 */
public record RunState(
        RunStatus work,
        boolean proving,
        boolean disputed,
        @Nullable String failure,
        @Nullable String pause) {

    /** A count that is known stays completed, whatever becomes of its proof. */
    public RunStatus status() {
        return proving ? RunStatus.COMPLETED : work;
    }

    /** That stands until a later attempt at the proof is accepted. */
    public boolean isProofRejected() {
        return proving && disputed;
    }
}
