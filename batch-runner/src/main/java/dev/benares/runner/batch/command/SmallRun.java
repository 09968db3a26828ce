package dev.benares.runner.batch.command;

import dev.benares.runner.kind.BriefWork;
import dev.benares.runner.plan.AllowedRun;
import java.time.Duration;

/** A run that has been done in memory, in so much time, and is not stored yet. */
public record SmallRun(AllowedRun allowed, BriefWork work, Duration elapsed) {
    /** One that has nothing to save, so that the writer meets its fault where it meets any other. */
    static SmallRun failed(AllowedRun allowed, RuntimeException fault, Duration elapsed) {
        return new SmallRun(
                allowed,
                attempt -> {
                    throw fault;
                },
                elapsed);
    }
}
