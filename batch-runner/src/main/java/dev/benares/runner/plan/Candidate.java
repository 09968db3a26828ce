package dev.benares.runner.plan;

import java.util.Comparator;

/**
 * A series that has a run to do, and all that decides when and where.
 *
 * @param series its number in the plan
 * @param group equal for series that share a journal, which are never worked on at once
 * @param least the share of a machine that its next run is known to need
 * @param threads how many runs of this machine it may be one of
 */
public record Candidate(
        int series, String group, Rank rank, Scale scale, Division division, Allowance.Share least, int threads) {
    /**
     * The lower, the sooner.
     *
     * @param cost the power of two of its last run's time
     * @param place among equals: how many runs its series has had, so that the methods of a race take turns
     */
    public record Rank(int cost, int size, long place) {
        static final Comparator<Rank> ORDER =
                Comparator.comparingInt(Rank::cost).thenComparingInt(Rank::size).thenComparingLong(Rank::place);
    }

    /** Whether its next run can be cut into parts. */
    public enum Division {
        NEVER,
        /** It can be, but runs side by side get more done. */
        IF_ALONE,
        /** Its times are compared, so it always has all threads or workers. */
        ALWAYS
    }
}
