package dev.benares.core.puzzle.slide.grading;

import dev.benares.core.grading.Game;
import dev.benares.core.grading.Grade;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.Box;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A board on which somebody's moves are played. */
final class SlideGame extends Game {
    /** No shortest way that a search can find is longer. */
    private static final int MOST_KEPT = 256;

    private final BoardTask task;
    private final Function<Board, @Nullable Long> distance;
    private final Box box;
    private final int[] tiles;
    private final List<Integer> firstWays = new ArrayList<>();
    private int blank;

    SlideGame(BoardTask task, Function<Board, @Nullable Long> distance) {
        super(0);
        this.task = task;
        this.distance = distance;
        this.box = task.board().box();
        this.tiles = task.board().tiles();
        this.blank = task.board().blank();
    }

    /** Either the tile or the blank's way may be -1, for not given. */
    void play(long tile, int way, long line) {
        IntPredicate reaches = one -> box.neighbour(blank, one) >= 0 && tiles[box.neighbour(blank, one)] == tile;
        int taken = way >= 0
                ? way
                : IntStream.range(0, Box.WAYS).filter(reaches).max().orElse(-1);
        int cell = taken < 0 ? -1 : box.neighbour(blank, taken);
        if (cell < 0 || (tile > 0 && tiles[cell] != tile)) {
            object(line, objection(tile, way));
        } else if (!isOver()) {
            tiles[blank] = tiles[cell];
            tiles[cell] = 0;
            blank = cell;
            count();
            if (firstWays.size() < MOST_KEPT) {
                firstWays.add(taken);
            }
        }
    }

    private String objection(long tile, int way) {
        if (tile > 0 && tile < tiles.length) {
            return "tile " + tile + (way < 0 ? " cannot slide into the blank" : " cannot slide that way");
        }
        return tile <= 0 && way >= 0 ? "no tile can slide that way" : "there is no tile " + tile;
    }

    @Override
    public boolean isAtGoal() {
        return Arrays.equals(tiles, task.goal().tiles());
    }

    @Override
    public Grade grade(List<String> notes) {
        Long shortest =
                isSolved() && played() == task.lowerBound() ? Long.valueOf(played()) : distance.apply(task.board());
        Long left = isAtGoal() ? Long.valueOf(0) : shortest == null ? null : distance.apply(new Board(box, tiles));
        Long detour = shortest == null || left == null || played() + left <= shortest ? null : firstDetour(shortest);
        BigInteger predicted = shortest == null ? null : BigInteger.valueOf(shortest);
        BigInteger away = left == null ? null : BigInteger.valueOf(left);
        return new Grade(played(), predicted, isSolved(), illegal(), detour, away, notes);
    }

    /** A detour is never made good, so halving finds the first. */
    private @Nullable Long firstDetour(long shortest) {
        int onCourse = 0;
        int off = (int) Math.min(firstWays.size(), shortest + 1);
        while (off - onCourse > 1) {
            int middle = (onCourse + off) >>> 1;
            SlideGame earlier = new SlideGame(task, distance);
            firstWays.subList(0, middle).forEach(way -> earlier.play(-1, way, 0));
            Long left = distance.apply(new Board(box, earlier.tiles));
            if (left == null) {
                return null;
            }
            onCourse = middle + left <= shortest ? middle : onCourse;
            off = middle + left <= shortest ? off : middle;
        }
        return (long) off;
    }
}
