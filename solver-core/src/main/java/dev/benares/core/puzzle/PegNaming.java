package dev.benares.core.puzzle;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.search.Renaming;

/** The names of the pegs in a run's search. They break its ties, so a run's solution and the hash of its proof depend on them. */
public enum PegNaming {
    GIVEN,
    CANONICAL;

    public Renaming of(PuzzleSpec puzzle) {
        PuzzleSpec spec = Proofs.searched(puzzle);
        return this == GIVEN
                ? Renaming.none(spec)
                : Families.of(spec).searchable().canonical(spec);
    }
}
