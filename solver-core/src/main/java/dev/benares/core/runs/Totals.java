package dev.benares.core.runs;

import static java.math.BigInteger.ZERO;

import dev.benares.core.moves.Checksum;
import java.math.BigInteger;

/**
 * What a run has checked and committed, without a gap from its beginning.
 *
 * @param playedSingly how many of its moves the referee played one by one
 */
public record Totals(BigInteger measured, Checksum checksum, BigInteger playedSingly) {
    public static final Totals NONE = new Totals(ZERO, Checksum.EMPTY, ZERO);

    /** With {@code count} more units, which {@code bytes} stand for in the checksum. */
    public Totals plus(BigInteger count, byte[] bytes, BigInteger singly) {
        return new Totals(
                measured.add(count),
                checksum.followedBy(Checksum.of(bytes), BigInteger.valueOf(bytes.length)),
                playedSingly.add(singly));
    }
}
