package dev.benares.runner.kind;

import dev.benares.runner.store.AttemptId;
import dev.benares.runner.store.Gain;

/** All that a run had left to do, done in memory and ready to be stored in one transaction. */
public interface BriefWork {
    Gain save(AttemptId attempt);
}
