package dev.benares.core.search.breadth;

import dev.benares.core.memory.PageSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Counts the positions at each distance from the goal. */
public final class Census {
    private final StateSpace space;
    private final BreadthFirstSearch search;
    private final List<Long> levels = new ArrayList<>();
    /** The positions at even depths, and at odd ones. */
    private final long[] sums = new long[2];

    private int transfer;
    private boolean finished;

    public Census(StateSpace space, PageSource memory) {
        this(space, BreadthFirstSearch.from(space, memory), List.of(1L), -1);
        lookForStart();
    }

    /** Goes on with a breadth-first search that has found these levels. */
    public Census(StateSpace space, BreadthFirstSearch search, List<Long> levels, int transfer) {
        this.space = space;
        this.search = search;
        this.transfer = transfer;
        levels.forEach(this::add);
    }

    private void add(long level) {
        sums[levels.size() % 2] += level;
        levels.add(level);
    }

    private void lookForStart() {
        transfer = transfer < 0 && space.start() >= 0 && search.holds(space.start()) ? search.depth() : transfer;
    }

    /** Works until {@code enough} turns true or every position is found. */
    public void goOn(ThreadTeam team, BooleanSupplier enough) {
        while (!finished && search.advance(team, enough, (block, words) -> {})) {
            long level = search.held() - (space.isBipartite() ? sums[levels.size() % 2] : sums[0] + sums[1]);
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

    public BreadthFirstSearch search() {
        return search;
    }
}
