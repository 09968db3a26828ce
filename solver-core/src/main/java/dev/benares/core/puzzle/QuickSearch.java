package dev.benares.core.puzzle;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.memory.OutOfRoomException;
import dev.benares.core.memory.PageSource;
import dev.benares.core.search.Renaming;
import dev.benares.core.search.SolutionSearch;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Searches that take a few seconds at most, for commands that have nowhere to keep a longer one. */
public final class QuickSearch implements AutoCloseable {
    /** A limit of memory, which time follows closely, gives the same answer on every machine. */
    private static final long MOST_BYTES = 96 << 20;

    private @Nullable SolutionSearch search;
    private String key = "";

    /** Null if the goal cannot be reached. Throws {@link OutOfRoomException} if the search is too long. */
    public @Nullable BigInteger distance(PuzzleSpec spec) {
        SolutionSearch own = searchFor(spec);
        return own.distance(spec, spec.size(), () -> check(own, spec));
    }

    /** Likewise. It is the solution that a new run has. */
    public SolutionSearch.Found solve(PuzzleSpec spec) {
        Renaming puzzle = Families.of(spec).searchable().canonical(spec);
        SolutionSearch own = searchFor(puzzle.searched());
        return own.solve(puzzle, () -> check(own, spec));
    }

    private SolutionSearch searchFor(PuzzleSpec spec) {
        Searchable family = Families.of(spec).searchable();
        if (search == null || !key.equals(family.searchKey(spec))) {
            key = family.searchKey(spec);
            search = family.search(spec, PageSource::inMemory);
        }
        return search;
    }

    private static void check(SolutionSearch search, PuzzleSpec spec) {
        if (search.bytes() > MOST_BYTES) {
            throw new OutOfRoomException(
                    "The search for " + spec.size() + " " + Families.of(spec).pieceNoun() + "s (" + spec.variant()
                            + ") takes more than a few seconds. Choose fewer, or use 'benares solve --method composed', which keeps its search.");
        }
    }

    @Override
    public void close() {
        if (search != null) {
            search.close();
        }
    }
}
