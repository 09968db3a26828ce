package dev.benares.core.status;

import java.math.BigInteger;
import java.time.Instant;

/** A remote worker that has committed lately, with all that it has added to the runs that are stored. */
public record WorkerState(String name, BigInteger moves, Instant seenAt) {}
