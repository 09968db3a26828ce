package dev.benares.report.runs;

/**
 * The parts of a run that has several, such as boards.
 *
 * @param lowerBound whether the prediction for any of them is only a lower bound
 * @param digest a hash of them all, by which a run finds its twin
 */
public record Parts(int count, boolean lowerBound, String digest) {}
