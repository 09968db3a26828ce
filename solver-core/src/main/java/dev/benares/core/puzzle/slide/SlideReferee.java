package dev.benares.core.puzzle.slide;

import dev.benares.core.moves.MismatchException;
import java.util.Arrays;

/** Replays a solution, knowing only which cells touch. */
public final class SlideReferee {
    private SlideReferee() {}

    /**
     * Returns the tiles that were slid, in order: their number is the measured length.
     *
     * @throws MismatchException at an illegal move, or if the moves do not end on the goal
     */
    public static int[] replay(BoardTask task, byte[] moves) {
        int[] tiles = task.board().tiles();
        int blank = task.board().blank();
        int[] slid = new int[moves.length];
        for (int step = 0; step < moves.length; step++) {
            int from = moves[step] < 0 || moves[step] >= Box.WAYS
                    ? -1
                    : task.board().box().neighbour(blank, moves[step]);
            if (from < 0) {
                throw new MismatchException(
                        "Move " + (step + 1) + " of board " + task.id() + " is illegal: no tile can slide that way.");
            }
            slid[step] = tiles[from];
            tiles[blank] = tiles[from];
            tiles[from] = 0;
            blank = from;
        }
        if (!Arrays.equals(tiles, task.goal().tiles())) {
            throw new MismatchException(
                    "The " + moves.length + " moves of board " + task.id() + " do not end on the goal.");
        }
        return slid;
    }
}
