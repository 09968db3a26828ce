package dev.benares.core.runs;

import java.time.Duration;

/**
 * How far the search for a run's solution has come.
 *
 * @param size the pieces that it has the distance for
 * @param elapsed its part of the run's working time
 */
public record SearchEffort(int size, long nodes, Duration elapsed) {}
