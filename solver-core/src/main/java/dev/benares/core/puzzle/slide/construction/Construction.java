package dev.benares.core.puzzle.slide.construction;

import static java.util.Objects.requireNonNull;

import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.Box;
import dev.benares.core.puzzle.slide.Shape;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Solves a solvable open box of any size, though not in the fewest moves: it peels one face off the longest side after
 * another, a line at a time, until a corner of at most 2×2×2 is left. On n × n that stays within 5n³ moves.
 */
public final class Construction {
    private final Box box;
    private final Shape shape;
    private final WorkingBoard bench;

    /** On each axis, the first coordinate that is not yet in order. */
    private final int[] from = new int[3];

    private Construction(Board board, Board goal) {
        this.box = board.box();
        this.shape = box.shape();
        this.bench = new WorkingBoard(board, goal);
    }

    public static byte[] solve(Board board, Board goal) {
        // Aims for the goal with its blank slid into the last corner, and then slides it back.
        int corner = board.box().cells() - 1;
        WorkingBoard aside = new WorkingBoard(goal, goal);
        aside.fetchBlank(-1, cell -> cell == corner);
        int[] goalTiles = goal.tiles();
        Construction construction = new Construction(
                board,
                new Board(
                        board.box(),
                        IntStream.rangeClosed(0, corner)
                                .map(cell -> goalTiles[aside.homeOf(cell)])
                                .toArray()));
        if (construction.shape.isLine()) {
            construction.bench.fetchBlank(-1, cell -> cell == goal.blank());
            return construction.bench.moves();
        }
        construction.peelAll();
        byte[] slidAside = aside.moves();
        for (int i = slidAside.length - 1; i >= 0; i--) {
            construction.bench.slide(Box.back(slidAside[i]));
        }
        return withoutBacktracks(construction.bench.moves());
    }

    private static byte[] withoutBacktracks(byte[] moves) {
        int kept = 0;
        for (byte move : moves) {
            if (kept > 0 && moves[kept - 1] == Box.back(move)) {
                kept--;
            } else {
                moves[kept++] = move;
            }
        }
        return Arrays.copyOf(moves, kept);
    }

    private int left(int axis) {
        return shape.extent(axis) - from[axis];
    }

    private void peelAll() {
        while (true) {
            int[] axes = IntStream.range(0, 3)
                    .boxed()
                    .sorted(Comparator.comparingInt(axis -> -left(axis)))
                    .mapToInt(axis -> axis)
                    .toArray();
            if (left(axes[0]) <= 2) {
                finishCorner();
                return;
            }
            for (int line = 0; line < left(axes[2]); line++) {
                placeLine(
                        firstCell() + line * shape.stride(axes[2]),
                        shape.stride(axes[1]),
                        left(axes[1]),
                        shape.stride(axes[0]));
            }
            from[axes[0]]++;
        }
    }

    private int firstCell() {
        return IntStream.range(0, 3)
                .map(axis -> from[axis] * shape.stride(axis))
                .sum();
    }

    private void placeLine(int first, int along, int length, int behind) {
        int last = first + (length - 1) * along;
        for (int home = first; home < last; home += along) {
            int target = home;
            bench.carry(home, home, cell -> cell == target);
            bench.lock(home, true);
        }
        if (bench.placeOf(last) != last) {
            int beforeLast = last - along;
            List<Integer> window = List.of(
                    beforeLast, last, beforeLast + behind, last + behind, beforeLast + 2 * behind, last + 2 * behind);
            bench.carry(last, last + 2 * behind, window::contains);
            bench.fetchBlank(bench.placeOf(last), window::contains);
            arrange(window, List.of(beforeLast, last));
        }
        bench.lock(last, true);
    }

    private void finishCorner() {
        List<Integer> corner = IntStream.range(firstCell(), box.cells())
                .filter(cell -> IntStream.range(0, 3).allMatch(axis -> shape.coordinate(cell, axis) >= from[axis]))
                .boxed()
                .toList();
        arrange(corner, corner.subList(0, corner.size() - 1));
    }

    /** Brings some tiles home by a breadth-first search within a few cells. A state is their places, then the blank's. */
    private void arrange(List<Integer> window, List<Integer> homes) {
        List<Integer> start = Stream.concat(homes.stream().map(bench::placeOf), Stream.of(bench.blank()))
                .toList();
        Map<List<Integer>, String> ways = new HashMap<>(Map.of(start, ""));
        Deque<List<Integer>> queue = new ArrayDeque<>(List.of(start));
        while (!queue.element().subList(0, homes.size()).equals(homes)) {
            List<Integer> state = queue.remove();
            int blank = state.get(homes.size());
            for (int way = 0; way < Box.WAYS; way++) {
                int next = box.neighbour(blank, way);
                List<Integer> moved = state.stream()
                        .map(cell -> cell == next ? blank : cell == blank ? next : (int) cell)
                        .toList();
                if (window.contains(next) && ways.putIfAbsent(moved, ways.get(state) + way) == null) {
                    queue.add(moved);
                }
            }
        }
        requireNonNull(ways.get(queue.element())).chars().forEach(digit -> bench.slide(digit - '0'));
    }
}
