package dev.benares.core.puzzle.slide;

import dev.benares.core.moves.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A board to solve.
 *
 * @param published the length of its shortest solution, if the user gave one
 * @param optimal whether it is to get a shortest solution even past 16 cells
 */
public record BoardTask(
        String id, Board board, Board goal, @Nullable Long published, boolean optimal, Heuristic heuristic) {
    public static final int ALWAYS_SHORTEST_CELLS = 16;
    private static final int MAX_SHORTEST_CELLS = 25;

    private static final int MAX_FLAT_CELLS = 10_000;
    private static final int MAX_SIDE = 100;
    private static final int MAX_CUBE_CELLS = 125;

    public BoardTask(String id, Board board, Board goal, @Nullable Long published) {
        this(id, board, goal, published, false, Heuristic.AUTO);
    }

    /** Keeps only what makes a difference to this board. */
    public BoardTask searched(boolean shortest, Heuristic guide) {
        boolean large = board.box().cells() > ALWAYS_SHORTEST_CELLS;
        return new BoardTask(
                id, board, goal, published, shortest && large, shortest || !large ? guide : Heuristic.AUTO);
    }

    public boolean isSolvable() {
        return Solvability.of(board, goal).solvable();
    }

    /** Whether its solution will be proved shortest. */
    public boolean getsShortest() {
        return optimal || board.box().cells() <= ALWAYS_SHORTEST_CELLS;
    }

    /** Refuses a solvable board that no method can handle. An unsolvable one needs no method. */
    public BoardTask withinLimits() {
        Shape shape = board.box().shape();
        if (optimal && shape.cells() > MAX_SHORTEST_CELLS && isSolvable()) {
            throw Sliding.OPTIMAL.refusal(
                    "Cannot search a " + shape + " box for a shortest solution: --optimal takes up to "
                            + MAX_SHORTEST_CELLS + " cells. Leave it out for a constructive one.");
        }
        boolean fits = shape.layers() == 1
                ? shape.cells() <= MAX_FLAT_CELLS && Math.max(shape.rows(), shape.columns()) <= MAX_SIDE
                : shape.cells() <= MAX_CUBE_CELLS;
        if (!getsShortest() && (!fits || !board.box().walls().isEmpty()) && isSolvable()) {
            throw new BadInputException("Cannot solve a " + shape + " box" + (fits ? " with walls" : "")
                    + ". The limits are " + ALWAYS_SHORTEST_CELLS + " cells with walls (" + MAX_SHORTEST_CELLS
                    + " with --optimal), and 100x100 or " + MAX_CUBE_CELLS
                    + " cells in layers without. 'check slide' takes larger ones.");
        }
        return this;
    }

    /** The published length; else, for a solvable board, a lower bound that has the parity of every solution. */
    public @Nullable Long predicted() {
        if (published != null || !isSolvable()) {
            return published;
        }
        return lowerBound();
    }

    /** The sum of the tiles' distances from their cells, for a solvable board. */
    public long lowerBound() {
        Box box = board.box();
        int[] homes = board.homesIn(goal);
        int blank = board.blank();
        long sum = 0;
        for (int cell = 0; cell < homes.length; cell++) {
            if (cell != blank && cell != homes[cell]) {
                sum += box.walls().isEmpty()
                        ? box.shape().distance(cell, homes[cell])
                        : box.distancesFrom(cell)[homes[cell]];
            }
        }
        return sum;
    }
}
