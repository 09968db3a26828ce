package dev.benares.core.search.breadth;

import dev.benares.core.moves.BadInputException;
import java.math.BigInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a census of a puzzle should find, and what it needs.
 *
 * @param bytes the memory for the positions that it can reach
 * @param positions how many those are, by formula
 * @param transfer the shortest transfer by formula; null where there is no formula, or no usual start
 * @param largestListed a larger puzzle of its kind has too many depths to list
 */
public record CensusPlan(
        int size,
        BigInteger bytes,
        BigInteger positions,
        @Nullable BigInteger transfer,
        int largestListed,
        Supplier<StateSpace> space) {
    /** Past this no count is worth working out: it could never fit. */
    public static final int MAX_SIZE = 1000;

    /** Blocks are counted in ints. */
    public static final BigInteger MOST_BYTES = BigInteger.ONE.shiftLeft(39);

    public static int checkedSize(int size) {
        if (size < 0 || size > MAX_SIZE) {
            throw new BadInputException(
                    "Cannot take a census of size " + size + ". Choose one from 0 that fits in memory.");
        }
        return size;
    }

    public void checkDepths() {
        if (size > largestListed) {
            throw new BadInputException("A census of size " + size + " would list millions of depths. Choose at most "
                    + largestListed + ".");
        }
    }
}
