package dev.benares.report.runs;

import org.jspecify.annotations.Nullable;

/**
 * How a kind of run is stored and spoken of.
 *
 * @param unit what it predicts and measures: "move"
 * @param part what its progress is counted in, if not in units: "board". A run of parts has no rate.
 * @param oneSolution whether it goes through one solution move by move, so that its sizes and methods can be compared
 */
public record KindLabel(String name, String unit, @Nullable String part, boolean oneSolution) {}
