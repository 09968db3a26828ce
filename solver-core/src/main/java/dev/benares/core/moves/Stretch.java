package dev.benares.core.moves;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;

/**
 * What the referee measured over consecutive moves.
 *
 * @param playedSingly how many of them it played one by one, rather than by a remembered effect
 */
public record Stretch(
        MoveRange range, Checksum checksum, Tallies tallies, Position start, Position end, BigInteger playedSingly) {

    public static Stretch empty(BigInteger first, Position position) {
        return new Stretch(new MoveRange(first, ZERO), Checksum.EMPTY, Tallies.NONE, position, position, ZERO);
    }

    /** Whether {@code next} begins with the move and in the position where this ends. */
    public boolean meets(Stretch next) {
        return range.next().equals(next.range.first()) && end.equals(next.start);
    }

    public Stretch followedBy(Stretch next) {
        if (!meets(next)) {
            throw new MismatchException("The position at the start of " + next.range
                    + " is not the one in which the moves before them end.");
        }
        return new Stretch(
                new MoveRange(range.first(), range.count().add(next.range.count())),
                checksum.followedBy(next.checksum, next.range.count()),
                tallies.plus(next.tallies),
                start,
                next.end,
                playedSingly.add(next.playedSingly));
    }
}
