package dev.benares.core.puzzle;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.memory.PageSource;
import dev.benares.core.search.Renaming;
import dev.benares.core.search.SolutionSearch;
import java.util.function.Supplier;

/** A family whose solutions can be searched for. */
public interface Searchable {
    /** Puzzles that differ only in the names of their pegs may be searched as one. */
    Renaming canonical(PuzzleSpec spec);

    /** Puzzles that have the same key can share one search. */
    String searchKey(PuzzleSpec spec);

    SolutionSearch search(PuzzleSpec spec, Supplier<PageSource> memory);

    /** With {@link SolutionSearch.Found#NOTHING}, a puzzle that has its legality and its notation, and no moves. */
    Puzzle puzzle(PuzzleSpec spec, SolutionSearch.Found found);
}
