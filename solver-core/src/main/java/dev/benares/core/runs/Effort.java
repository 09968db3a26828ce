package dev.benares.core.runs;

import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The work that went into a run, over all its attempts.
 *
 * @param threads of the latest attempt
 * @param moves checked and committed, those beyond a gap included
 * @param partsDone the unbroken row of finished parts from the first
 * @param workers the moves that each remote worker committed, the largest share first
 * @param elapsed working time, commits included, start-up and pauses left out
 * @param cpu CPU time of the threads that produced and checked the moves
 * @param setting the processor, Java, version and threads of all the attempts that measured anything; null if those differ
 * @param overMemory the bytes that it was allowed, if it is over its budget for want of more
 */
public record Effort(
        int attempts,
        int threads,
        BigInteger moves,
        int partsDone,
        Duration elapsed,
        Duration cpu,
        @Nullable Instant lastCheckpoint,
        Map<String, BigInteger> workers,
        SearchEffort search,
        @Nullable String setting,
        @Nullable Long overMemory) {}
