package dev.benares.core.search;

import static java.math.BigInteger.ZERO;

import dev.benares.core.moves.BadInputException;
import java.math.BigInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a census of a puzzle should find, and what it needs.
 *
 * @param numbers how many numbers its state space gives out
 * @param positions how many of them can be reached, by formula
 * @param transfer the shortest transfer by formula; null where the puzzle has no usual start
 * @param narrow whether it has few positions at each depth, and so about 2^size depths
 */
public record CensusPlan(
        int size,
        BigInteger numbers,
        BigInteger positions,
        @Nullable BigInteger transfer,
        boolean narrow,
        Supplier<StateSpace> space) {
    /** Each depth is listed. */
    private static final int MAX_NARROW_SIZE = 20;

    /** Past this no count is worth working out: it could never fit. */
    private static final int MAX_SIZE = 1000;

    public static int checkedSize(int size) {
        if (size < 0 || size > MAX_SIZE) {
            throw new BadInputException(
                    "Cannot take a census of size " + size + ". Choose one from 0 that fits in memory.");
        }
        return size;
    }

    /** A bit for every number, and the positions of three depths, none of which holds much over a tenth of all. */
    public BigInteger bytesNeeded() {
        return numbers.shiftRight(3)
                .add(narrow ? ZERO : positions.shiftRight(1))
                .add(BigInteger.valueOf(64 << 20));
    }

    public void checkDepths() {
        if (narrow && size > MAX_NARROW_SIZE) {
            throw new BadInputException("A census of size " + size + " would list 2^" + size
                    + " depths. Choose at most " + MAX_NARROW_SIZE + ".");
        }
    }
}
