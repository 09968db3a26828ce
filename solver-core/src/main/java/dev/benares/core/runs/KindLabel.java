package dev.benares.core.runs;

/**
 * How a kind of run is stored and spoken of.
 *
 * @param unit what it predicts and measures: "move"
 * @param step what its progress is counted in: "move", or "board"
 * @param oneSolution whether it goes through one solution move by move, so that its sizes and methods can be compared
 */
public record KindLabel(String name, String unit, String step, boolean oneSolution) {}
