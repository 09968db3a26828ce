package dev.benares.core.proof;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A proof that a checker has accepted.
 *
 * @param bound no solution is shorter; null if there is none
 * @param sha256 of its text
 */
public record Proof(@Nullable BigInteger bound, String sha256) {}
