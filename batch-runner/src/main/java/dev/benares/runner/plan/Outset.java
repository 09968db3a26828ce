package dev.benares.runner.plan;

import dev.benares.core.runs.Run;
import dev.benares.runner.store.Store;
import java.util.Map;

/**
 * What was stored when a command began. It outlasts a job that must begin again.
 *
 * @param failedAttempts by run
 */
record Outset(long lastRun, Map<Long, Integer> failedAttempts) {
    static Outset of(Store store) {
        return new Outset(store.queueing().lastId(), store.attempts().failed());
    }

    /** A command does not try such a run again: a second try might pass, and a referee's objection must never vanish. */
    boolean precedesFailureOf(Run run) {
        return run.failedAttempt() > failedAttempts.getOrDefault(run.id(), 0);
    }
}
