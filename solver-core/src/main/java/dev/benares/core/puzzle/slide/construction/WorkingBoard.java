package dev.benares.core.puzzle.slide.construction;

import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.Box;
import dev.benares.core.puzzle.slide.Shape;
import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A board being put in order: it moves the blank and single tiles around the cells that are locked. */
final class WorkingBoard {
    private final Box box;

    /** For each cell, the cell where its tile belongs; and the inverse. */
    private final int[] homes;

    private final int[] places;
    private final boolean[] locked;
    private final ByteArrayOutputStream moves = new ByteArrayOutputStream();
    private final int[] queue;
    private final int[] cameBy;
    private final int[] visited;
    private int visit;
    private int blank;

    WorkingBoard(Board board, Board goal) {
        box = board.box();
        homes = board.homesIn(goal);
        places = goal.homesIn(board);
        blank = board.blank();
        locked = new boolean[homes.length];
        queue = new int[homes.length];
        cameBy = new int[homes.length];
        visited = new int[homes.length];
    }

    int blank() {
        return blank;
    }

    /** Where the tile that belongs in a cell is now. */
    int placeOf(int home) {
        return places[home];
    }

    int homeOf(int cell) {
        return homes[cell];
    }

    void lock(int cell, boolean lock) {
        locked[cell] = lock;
    }

    byte[] moves() {
        return moves.toByteArray();
    }

    void slide(int way) {
        int from = box.neighbour(blank, way);
        int blankHome = homes[blank];
        homes[blank] = homes[from];
        places[homes[blank]] = blank;
        homes[from] = blankHome;
        places[blankHome] = from;
        blank = from;
        moves.write(way);
    }

    /** Carries a tile towards a cell until it is {@code there}. Taking the nearest step each time makes it zigzag, at 3 moves a step. */
    void carry(int home, int towards, IntPredicate there) {
        Shape shape = box.shape();
        while (!there.test(places[home])) {
            int at = places[home];
            int closer = shape.distance(at, towards) - 1;
            int[] steps = IntStream.range(0, Box.WAYS)
                    .map(way -> box.neighbour(at, way))
                    .filter(cell -> cell >= 0 && shape.distance(cell, towards) == closer)
                    .toArray();
            fetchBlank(
                    at, cell -> cell == steps[0] || cell == steps[steps.length / 2] || cell == steps[steps.length - 1]);
            slide(box.wayBetween(blank, at));
        }
    }

    /** Takes the blank by a shortest way to a wanted cell, around the locked cells and {@code avoided}. */
    void fetchBlank(int avoided, IntPredicate wanted) {
        visited[blank] = ++visit;
        queue[0] = blank;
        int head = 0;
        for (int tail = 1; !wanted.test(queue[head]); head++) {
            for (int way = 0; way < Box.WAYS; way++) {
                int next = box.neighbour(queue[head], way);
                if (next >= 0 && next != avoided && !locked[next] && visited[next] != visit) {
                    visited[next] = visit;
                    cameBy[next] = way;
                    queue[tail++] = next;
                }
            }
            if (head + 1 == tail) {
                throw new IllegalStateException("The blank is shut in at cell " + blank);
            }
        }
        Deque<Integer> ways = new ArrayDeque<>();
        for (int cell = queue[head]; cell != blank; cell -= box.step(cameBy[cell])) {
            ways.push(cameBy[cell]);
        }
        ways.forEach(this::slide);
    }
}
