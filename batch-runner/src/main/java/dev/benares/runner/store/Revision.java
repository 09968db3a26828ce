package dev.benares.runner.store;

import dev.benares.core.runs.Extent;
import dev.benares.core.runs.Run;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a command asks of a stored run, beyond its count.
 *
 * @param formula its user's prediction; null for none
 */
public record Revision(Run run, @Nullable String formula, boolean prove) {
    public Revision {
        // A proof that was accepted stays, and so does an objection to one.
        prove = prove
                || (run.plan().extent().prove()
                        && (run.isProved() || run.state().disputed()));
    }

    public boolean isChange() {
        Extent stored = run.plan().extent();
        return !Objects.equals(formula, stored.formula()) || prove != stored.prove();
    }
}
