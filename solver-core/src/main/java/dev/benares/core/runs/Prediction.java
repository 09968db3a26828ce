package dev.benares.core.runs;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * What Benares itself expects a run to measure, and what that stands on.
 *
 * @param length as in {@link Extent}
 */
public record Prediction(
        BigInteger count, Basis basis, @Nullable BigInteger length) {
    public Prediction(BigInteger count, Basis basis) {
        this(count, basis, count);
    }
}
