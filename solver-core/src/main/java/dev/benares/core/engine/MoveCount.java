package dev.benares.core.engine;

import static java.math.BigInteger.ZERO;

import dev.benares.core.moves.Tallies;
import java.math.BigInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The length of a variant's shortest solution, for any size.
 *
 * @param closedForm as people write it, in n
 * @param growth the factor by which one more piece multiplies it in the long run; null if there is none
 * @param conjectured whether it is only believed to be the least
 */
public record MoveCount(
        IntFunction<BigInteger> ofSize,
        String closedForm,
        String recurrence,
        @Nullable Double growth,
        boolean conjectured) {

    public BigInteger of(int size) {
        return ofSize.apply(size);
    }

    /** T(n) − T(n − 1). */
    public BigInteger difference(int size) {
        return of(size).subtract(of(size - 1));
    }

    /**
     * For a variant whose solution, with piece 1 left out, is the solution for one piece fewer. Piece d then moves
     * T(n − d + 1) − T(n − d) times, which for the classic tower is 2^(n − d).
     */
    public Tallies tallies(int size) {
        return new Tallies(IntStream.rangeClosed(0, size)
                .mapToObj(piece -> piece == 0 ? ZERO : difference(size - piece + 1))
                .toList());
    }
}
