package dev.benares.core.grading;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a solution came to. A figure that is not known, or not quick to find, is null.
 *
 * @param measured the legal moves, up to the first illegal one
 * @param firstDetour the first legal move that is on no shortest way
 * @param distanceLeft the fewest moves to the goal after the legal ones
 * @param notes how the file was read
 */
public record Grade(
        long measured,
        @Nullable BigInteger predicted,
        boolean solved,
        @Nullable Illegal firstIllegal,
        @Nullable Long firstDetour,
        @Nullable BigInteger distanceLeft,
        List<String> notes) {
    /** A move that breaks the rules, and why, as a clause. */
    public record Illegal(long step, long line, String reason) {}

    public boolean legal() {
        return firstIllegal == null;
    }

    public boolean optimal() {
        return solved && predicted != null && BigInteger.valueOf(measured).compareTo(predicted) <= 0;
    }

    Grade with(String note) {
        List<String> all = Stream.concat(notes.stream(), Stream.of(note)).toList();
        return new Grade(measured, predicted, solved, firstIllegal, firstDetour, distanceLeft, all);
    }
}
