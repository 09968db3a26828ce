package dev.benares.core.search.flood;

import dev.benares.core.search.Longs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Counts the positions at each distance from the goal. */
public final class Census {
    private final StateSpace space;
    private final Flood flood;
    private final List<Long> levels = new ArrayList<>();
    /** The positions at even depths, and at odd ones. */
    private final long[] sums = new long[2];

    private int transfer;
    private boolean finished;

    public Census(StateSpace space, Longs.Pages memory) {
        this(space, Flood.from(space, memory), List.of(1L), -1);
        lookForStart();
    }

    /** Goes on with a flood that has found these levels. */
    public Census(StateSpace space, Flood flood, List<Long> levels, int transfer) {
        this.space = space;
        this.flood = flood;
        this.transfer = transfer;
        levels.forEach(this::add);
    }

    private void add(long level) {
        sums[levels.size() % 2] += level;
        levels.add(level);
    }

    private void lookForStart() {
        transfer = transfer < 0 && space.start() >= 0 && flood.holds(space.start()) ? flood.depth() : transfer;
    }

    /** Works until {@code enough} turns true or every position is found. */
    public void goOn(Crew crew, BooleanSupplier enough) {
        while (!finished && flood.advance(crew, enough, (block, words) -> {})) {
            long level = flood.held() - (space.isBipartite() ? sums[levels.size() % 2] : sums[0] + sums[1]);
            finished = level == 0;
            if (!finished) {
                add(level);
                lookForStart();
            }
            if (enough.getAsBoolean()) {
                return;
            }
        }
    }

    public List<Long> levels() {
        return Collections.unmodifiableList(levels);
    }

    /** The depth at which the start was found, or -1. */
    public int transfer() {
        return transfer;
    }

    public boolean isFinished() {
        return finished;
    }

    public Flood flood() {
        return flood;
    }
}
