package dev.benares.core.runs;

/** What a run's progress is counted in: the units that it measures, or parts that each add an unknown number of them. */
public sealed interface Workload {
    Workload UNITS = new Units();

    /** Moves or positions, done at a rate from which the time left follows. */
    record Units() implements Workload {}

    /**
     * A list of things to solve, such as boards.
     *
     * @param lowerBound whether the prediction for any of them is only a lower bound
     * @param digest a hash of them all, by which a run finds its twin
     */
    record Parts(int count, boolean lowerBound, String digest) implements Workload {}
}
