package dev.benares.core.runs;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * How much a run is to measure, and what more its user asks of it.
 *
 * @param length null until its search has ended
 * @param asked its {@code --count}, if one was given
 * @param formula the prediction that came with it, if any. It is held to the latest one of its series.
 * @param prove whether it is also to be proved that nothing is shorter
 */
public record Extent(
        @Nullable BigInteger length,
        @Nullable BigInteger asked,
        @Nullable String formula,
        boolean prove) {
    public static Extent of(BigInteger length) {
        return new Extent(length, null, null, false);
    }
}
