package dev.benares.core.puzzle.slide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.puzzle.slide.patterns.PatternTables;
import dev.benares.core.puzzle.slide.search.SearchState;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShortestSearchTest {
    private static final Board GOAL = Board.blankLast(Box.parse("3x4"));
    private static final BoardTask HARD =
            new BoardTask("1", BoardText.parse("4 3 2 1/8 7 6 5/9 10 11 0", GOAL.box()), GOAL, null);
    private static final PatternTables DISTANCES = Searches.tables(GOAL, Heuristic.MANHATTAN);
    private static final SearchState UNBROKEN = Searches.solved(HARD, DISTANCES);

    @Test
    void pausesChangeNeitherTheSolutionNorTheCount() {
        SearchState state = SearchState.START;
        int stops = 0;
        for (; state.solution() == null; stops++) {
            SearchState stored = new SearchState(
                    state.bound(), SearchState.parseParts(state.partsText()), state.nodes(), state.heuristic());
            state = Searches.slice(HARD, DISTANCES, stored, 0, true);
        }
        assertThat(stops).isGreaterThan(50);
        assertThat(state.solution()).isEqualTo(UNBROKEN.solution()).hasSize(42);
        assertThat(state.nodes()).isEqualTo(UNBROKEN.nodes());
    }

    @Test
    void partsInAnyOrderAndWithAnyTablesGiveTheSameSolution() {
        Random random = new Random(3);
        PatternTables small = Searches.tables(GOAL, Heuristic.SMALL);
        SearchState state = SearchState.START;
        while (state.solution() == null) {
            int open = (int)
                    state.parts().stream().filter(part -> !part.isSolution()).count();
            state = Searches.slice(
                    HARD, random.nextInt(20) == 0 ? small : DISTANCES, state, random.nextInt(open), true);
        }
        assertThat(state.solution()).isEqualTo(UNBROKEN.solution());
        assertThat(Searches.solved(HARD, small).nodes()).isLessThan(UNBROKEN.nodes() / 20);
    }

    @Test
    void probesFindASolutionAsShortAsTheWholeSearchsInFewerNodesWhateverThePauses() {
        Board goal = Board.blankLast(Box.parse("4x5"));
        PatternTables tables = Searches.tables(goal, Heuristic.LARGE);
        BoardTask task = new BoardTask(
                "1", BoardText.parse("3 0 2 7 15/8 16 6 9 11/17 12 14 13 5/1 18 4 10 19", goal.box()), goal, null);
        SearchState probed = Searches.solved(task, tables);
        assertThat(probed.parts().get(0).isProbe()).isTrue();
        assertThat(SlideReferee.replay(task, probed.solution())).hasSize(probed.bound());

        SearchState whole = SearchState.START;
        while (whole.solution() == null) {
            whole = Searches.slice(
                    task,
                    tables,
                    new SearchState(whole.bound(), SearchState.START.parts(), whole.nodes(), null),
                    0,
                    false);
        }
        assertThat(whole.bound()).isEqualTo(probed.bound());
        assertThat(probed.nodes()).isLessThan(whole.nodes());

        SearchState paused = SearchState.START;
        while (paused.solution() == null) {
            paused = Searches.slice(
                    task,
                    tables,
                    new SearchState(
                            paused.bound(),
                            SearchState.parseParts(paused.partsText()),
                            paused.nodes(),
                            paused.heuristic()),
                    0,
                    true);
        }
        assertThat(paused).isEqualTo(probed);
    }

    /** The plain search knows nothing of tables, batches or detours. */
    @ParameterizedTest
    @CsvSource({
        "3x3,LARGE",
        "4x4,SMALL",
        "2x7,SMALL",
        "5x5,SMALL",
        "3x6,SMALL",
        "2x12,MANHATTAN",
        "2x3x3,SMALL",
        "4x5 7-8,SMALL"
    })
    void findsTheFirstShortestSolutionOfAPlainSearch(String text, Heuristic heuristic) {
        Random random = new Random(5);
        Board goal = Board.blankFirst(Box.parse(text));
        PatternTables tables = Searches.tables(goal, heuristic);
        for (int i = 0; i < 40; i++) {
            int[] tiles = goal.tiles();
            for (int step = 0, blank = 0, last = -1; step < 22; ) {
                int next = goal.box().neighbour(blank, random.nextInt(Box.WAYS));
                if (next >= 0 && (next != last || random.nextInt(50) == 0)) {
                    tiles[blank] = tiles[next];
                    tiles[next] = 0;
                    last = blank;
                    blank = next;
                    step++;
                }
            }
            BoardTask task = new BoardTask("1", new Board(goal.box(), tiles), goal, null);
            String plain = null;
            for (int bound = 0; plain == null; bound += 2) {
                plain = plain(goal.box(), tiles.clone(), task.board().blank(), -1, bound, (int)
                        new BoardTask("1", new Board(Box.open(goal.box().shape()), tiles), goal, null).lowerBound());
            }
            assertThat(Searches.solved(task, tables).parts().get(0).ways())
                    .as("%s", task.board())
                    .isEqualTo(plain);
        }
    }

    private static String plain(Box box, int[] tiles, int blank, int last, int left, int distance) {
        if (distance == 0 || distance > left) {
            return distance == 0 ? "" : null;
        }
        for (int way = 0; way < Box.WAYS; way++) {
            int cell = box.neighbour(blank, way);
            if (cell >= 0 && cell != last) {
                int tile = tiles[cell];
                tiles[blank] = tile;
                String rest = plain(
                        box,
                        tiles,
                        cell,
                        blank,
                        left - 1,
                        distance
                                + box.shape().distance(blank, tile)
                                - box.shape().distance(cell, tile));
                if (rest != null) {
                    return way + rest;
                }
                tiles[cell] = tile;
            }
        }
        return null;
    }
}
