package dev.benares.core.puzzle.slide;

import dev.benares.core.memory.PageSource;
import dev.benares.core.puzzle.slide.patterns.PatternSpace;
import dev.benares.core.puzzle.slide.patterns.PatternTable;
import dev.benares.core.puzzle.slide.patterns.PatternTables;
import dev.benares.core.puzzle.slide.patterns.Placements;
import dev.benares.core.puzzle.slide.patterns.TileGroup;
import dev.benares.core.puzzle.slide.search.SearchState;
import dev.benares.core.puzzle.slide.search.ShortestSearch;
import dev.benares.core.search.breadth.ThreadTeam;
import java.nio.LongBuffer;
import java.util.HashMap;
import java.util.Map;

/** Searches in memory, for tests. */
final class Searches {
    private Searches() {}

    static PatternTables tables(Board goal, Heuristic heuristic) {
        Map<TileGroup, PatternTable> built = new HashMap<>();
        return new PatternTables(
                goal,
                heuristic,
                wanted -> built.computeIfAbsent(wanted, group -> {
                    Placements placements = new Placements(group.box(), group.tiles());
                    LongBuffer bits = LongBuffer.allocate(placements.tableWords());
                    new PatternSpace(placements, group)
                            .fill(bits, PageSource.inMemory(), ThreadTeam.ALONE, done -> true);
                    return new PatternTable(placements, group, bits);
                }));
    }

    static SearchState slice(BoardTask task, PatternTables tables, SearchState state, int part, boolean brief) {
        return state.after(
                task,
                ShortestSearch.slice(task, tables, state.bound(), state.parts().get(part), nodes -> brief));
    }

    static SearchState solved(BoardTask task, PatternTables tables) {
        SearchState state = SearchState.START;
        while (state.solution() == null) {
            state = slice(task, tables, state, 0, false);
        }
        return state;
    }
}
