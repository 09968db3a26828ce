package dev.benares.runner.kind;

import dev.benares.core.runs.Prediction;
import dev.benares.core.runs.Run;
import dev.benares.runner.store.Store;

/** What verifying asks of a kind of run. */
public interface RunChecks {
    /** Works out again what a run should come to, and what that stands on, with no proof and no formula of the user's. */
    Prediction predict(Store store, Run run);

    /** From the store alone, never from a job's status. A fault of the work itself is a {@code MismatchException}. */
    Check check(Store store, Run run);

    /** Re-reads and re-checks all of a run's work, and changes nothing. */
    Inspection verify(Store store, Run run);
}
