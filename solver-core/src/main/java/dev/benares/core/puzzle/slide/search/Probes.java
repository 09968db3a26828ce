package dev.benares.core.puzzle.slide.search;

import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.Shape;
import java.util.ArrayList;
import java.util.List;

/**
 * Quick looks for a solution, before all paths of a bound are searched. Tables fall further short the further a position is from
 * the goal, so a solution seldom begins with moves whose estimates leave nothing to spare, as most other paths do. A probe leaves
 * those out. Every shorter bound has been searched whole, so what it finds is shortest.
 */
final class Probes {
    /** The reach of a search that leaves nothing out. */
    static final int NONE = 0;

    /** The widest probe is choosy for so many moves, which leaves it about a fifth of the paths. */
    private static final int FEWEST_CHOOSY_MOVES = 30;
    /** Each probe has about ten times the paths of the last. */
    private static final int STEP = 12;

    private static final int SHORTEST_REACH = 20;
    private static final int MOVES_FOR_TWO_TO_SPARE = 16;
    /** So far above the tiles' distances, a search repays the large tables. */
    private static final int LEAST_EXCESS = 18;

    private Probes() {}

    /** The parts of a bound: any probes, the narrowest first, and then the whole. Up to 16 cells the answer is a plain search's. */
    static List<SearchPart> partsOf(BoardTask task, int bound) {
        Shape shape = task.board().box().shape();
        List<SearchPart> parts = new ArrayList<>(List.of(SearchPart.WHOLE));
        if (shape.cells() > BoardTask.ALWAYS_SHORTEST_CELLS
                && Math.min(shape.rows(), shape.columns()) > 3
                && bound >= task.lowerBound() + LEAST_EXCESS) {
            for (int reach = bound - FEWEST_CHOOSY_MOVES; reach >= SHORTEST_REACH; reach -= STEP) {
                parts.add(0, new SearchPart(reach, 0, ""));
            }
        }
        return List.copyOf(parts);
    }

    /** For each depth, the highest estimate that is followed. Only within {@code reach} of the goal is that all the moves left. */
    static int[] limits(int bound, int reach) {
        int[] limits = new int[bound + 2];
        for (int depth = 0; depth < limits.length; depth++) {
            int beyond = reach == NONE ? 0 : Math.max(0, bound - depth - reach);
            limits[depth] = bound - depth - 2 * ((beyond + MOVES_FOR_TWO_TO_SPARE - 1) / MOVES_FOR_TWO_TO_SPARE);
        }
        return limits;
    }
}
