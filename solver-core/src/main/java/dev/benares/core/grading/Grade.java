package dev.benares.core.grading;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a solution came to.
 *
 * @param measured the legal moves, up to the first illegal one
 * @param notes how the file was read
 */
public record Grade(
        long measured,
        BigInteger predicted,
        boolean solved,
        @Nullable Illegal firstIllegal,
        List<String> notes) {
    /** A move that breaks the rules, and why, as a clause. */
    public record Illegal(long step, long line, String reason) {}

    public boolean legal() {
        return firstIllegal == null;
    }

    public boolean optimal() {
        return solved && BigInteger.valueOf(measured).compareTo(predicted) <= 0;
    }
}
