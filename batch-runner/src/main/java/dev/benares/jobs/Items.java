package dev.benares.jobs;

import dev.benares.core.moves.MoveRange;
import dev.benares.report.runs.Verdict;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;

/** The open work of a run, as ranges of numbers, and its verdict. Both come from the store alone. */
interface Items {
    List<MoveRange> open();

    /** An item from the head of a gap, to take about so long, and no more than an even share of what is left. */
    MoveRange cut(MoveRange gap, Duration time, BigInteger evenShare);

    /** Notes how long one thread took over an item. */
    void observe(MoveRange item, Duration elapsed);

    /** Partial while there is work left. */
    Verdict verdict();
}
