package dev.benares.core.moves;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** {@code count} consecutive moves from move {@code first}. Moves are numbered from 1. */
public record MoveRange(BigInteger first, BigInteger count) {
    public MoveRange {
        if (first.signum() < 1) {
            throw new BadInputException("There is no move " + first + ". Moves are numbered from 1.");
        }
        if (count.signum() < 0) {
            throw new BadInputException("Cannot take " + count + " moves. Give a count of 0 or more.");
        }
    }

    public static MoveRange of(long first, long count) {
        return new MoveRange(BigInteger.valueOf(first), BigInteger.valueOf(count));
    }

    /** The moves from {@code first} up to, but without, {@code next}; empty if there are none. */
    public static MoveRange between(BigInteger first, BigInteger next) {
        return new MoveRange(first, next.subtract(first).max(ZERO));
    }

    public BigInteger last() {
        return next().subtract(ONE);
    }

    /** The number of the first move after this range. */
    public BigInteger next() {
        return first.add(count);
    }

    public boolean isEmpty() {
        return count.signum() == 0;
    }

    public MoveRange intersection(MoveRange other) {
        return between(first.max(other.first), next().min(other.next()));
    }

    /**
     * The part that a user's {@code --from} and {@code --count} choose; either may be left out.
     *
     * @param whole what this range is, for the message: "the solution"
     */
    public MoveRange window(@Nullable BigInteger from, @Nullable BigInteger length, String whole) {
        BigInteger start = from == null ? first : from;
        MoveRange window = length == null ? between(start, next()) : new MoveRange(start, length);
        if (window.equals(this)) {
            return this;
        }
        if (isEmpty()) {
            throw new BadInputException("There are no moves in " + whole + ". Leave out --from and --count.");
        }
        if (start.compareTo(first) < 0 || start.compareTo(last()) > 0) {
            throw new BadInputException(
                    "Move " + start + " lies outside " + whole + ". Choose from " + first + " to " + last() + ".");
        }
        if (window.isEmpty() || window.last().compareTo(last()) > 0) {
            throw new BadInputException("Cannot take " + window.count + " moves from move " + start + ": " + whole
                    + " ends at move " + last() + ". Choose a --count from 1 to " + next().subtract(start) + ".");
        }
        return window;
    }

    @Override
    public String toString() {
        if (isEmpty()) {
            return "no moves";
        }
        return count.equals(ONE) ? "move " + first : "moves " + first + " to " + last();
    }
}
