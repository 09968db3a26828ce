package dev.benares.runner.kind;

import dev.benares.core.runs.Run;
import dev.benares.runner.store.Store;

/** A kind whose runs store moves that can be read back. */
public interface KeepsMoves extends RunKind {
    MoveListing moves(Store store, Run run);
}
