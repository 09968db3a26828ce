package dev.benares.runner.kind;

import dev.benares.core.moves.MismatchException;
import dev.benares.runner.store.AttemptId;
import dev.benares.runner.store.Gain;
import java.util.Optional;

/** All that a run had left to do, done in memory and ready to be stored in one transaction. */
public interface BriefWork {
    Gain save(AttemptId attempt);

    /** Why the checker has rejected its proof, if it has. Its count is sound, and is saved all the same. */
    default Optional<MismatchException> objection() {
        return Optional.empty();
    }
}
