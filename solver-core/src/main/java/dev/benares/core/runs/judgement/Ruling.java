package dev.benares.core.runs.judgement;

import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Verdict;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * What is said of one run.
 *
 * @param predicted null while it is searching, where there is no solution and nobody said that there was, and where its user's formula
 *     gives no count
 * @param guess null where its series has no prediction. Every run of such a series has one, but it decides the verdict only of those
 *     that were asked for with a prediction.
 */
public record Ruling(
        @Nullable BigInteger predicted,
        Basis basis,
        Verdict verdict,
        @Nullable Guess guess) {}
