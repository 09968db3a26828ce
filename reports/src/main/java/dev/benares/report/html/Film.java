package dev.benares.report.html;

import dev.benares.core.engine.Drawing;
import dev.benares.core.runs.Figures;
import dev.benares.report.json.Json;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A short solution as frames. The page's script and the animated file know no puzzle: they only put pieces where a frame says.
 *
 * @param first the number of its first move
 * @param moves each in words
 * @param frames one for the start, and one after each move
 */
public record Film(BigInteger first, List<String> moves, List<Drawing> frames) {
    private static final int STEPS_AT_REST = 4;
    private static final int MOST_STILLS = 16;

    /** Drawings are asked for in order. */
    static Film of(BigInteger first, List<String> moves, IntFunction<Drawing> drawingAt) {
        return new Film(
                first,
                moves,
                IntStream.rangeClosed(0, moves.size()).mapToObj(drawingAt).toList());
    }

    public Drawing start() {
        return frames.get(0);
    }

    /** The steps that a still picture shows: all of a short solution, and else some, evenly from the first to the last. */
    public List<Integer> stills() {
        int shown = Math.min(frames.size(), MOST_STILLS);
        return IntStream.range(0, shown)
                .map(i -> i * (frames.size() - 1) / Math.max(1, shown - 1))
                .boxed()
                .toList();
    }

    /**
     * For the script: the moves in words; and for each frame its position in words, and the index, x and y of each piece that has moved.
     * Each is a list of its own, which compresses better than a list of frames.
     */
    public String json() {
        List<List<Integer>> moved = IntStream.range(0, frames.size())
                .mapToObj(step -> IntStream.range(0, start().pieces().size())
                        .filter(piece -> step == 0 || hasMoved(piece, step))
                        .flatMap(piece -> IntStream.of(
                                piece, at(piece, step).x(), at(piece, step).y()))
                        .boxed()
                        .toList())
                .toList();
        return Json.text(new Json()
                        .with("first", first)
                        .with("moves", moves)
                        .with(
                                "positions",
                                frames.stream().map(Drawing::description).toList())
                        .with("moved", moved))
                .strip();
    }

    public String captionOf(int step) {
        return step == 0
                ? "The start"
                : "Move " + Figures.count(first.add(BigInteger.valueOf(step - 1L))) + ": " + moves.get(step - 1);
    }

    private Drawing.Box at(int piece, int step) {
        return frames.get(step).pieces().get(piece);
    }

    private boolean hasMoved(int piece, int step) {
        return !at(piece, step).equals(at(piece, step - 1));
    }

    private int length() {
        return frames.size() + STEPS_AT_REST;
    }

    /** In moves a second. */
    public int usualSpeed() {
        return frames.size() > 100 ? 5 : 2;
    }

    public String duration() {
        return length() * 1000 / usualSpeed() + "ms";
    }

    /** The steps between which a piece goes in a straight line, from the first to the rest at the end. */
    private IntStream keyframes(int piece) {
        return IntStream.rangeClosed(0, length())
                .filter(time -> time == 0
                        || time == length()
                        || (time < frames.size() && hasMoved(piece, time))
                        || (time > 1 && time - 1 < frames.size() && hasMoved(piece, time - 1)));
    }

    public String times(int piece) {
        return keyframes(piece)
                .mapToObj(time -> String.format(Locale.ROOT, "%.5f", (double) time / length()))
                .collect(Collectors.joining(";"));
    }

    /** Step k is made between the times k and k + 1. */
    public String places(int piece) {
        return keyframes(piece)
                .mapToObj(time -> at(piece, Math.max(0, Math.min(time - 1, frames.size() - 1))))
                .map(box -> box.x() + " " + box.y())
                .collect(Collectors.joining(";"));
    }
}
