package dev.benares.jobs;

import dev.benares.report.runs.BoardResult;
import dev.benares.core.moves.MoveRange;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.Verdict;

import dev.benares.store.Boards;
import dev.benares.store.Store;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/** A batch's boards, counted from 1. */
record BoardItems(Store store, Run run) implements Items {
    /** A large batch is of small boards, which are not worth a message each. */
    private static final int MOST_ITEMS = 1000;

    @Override
    public List<MoveRange> open() {
        List<BoardResult> boards = new Boards(store).of(run);
        int each = boards.size() / MOST_ITEMS + 1;
        return IntStream.iterate(0, first -> first < boards.size(), first -> first + each)
                .filter(first -> boards.subList(first, Math.min(boards.size(), first + each)).stream()
                        .anyMatch(board -> !board.isDone()))
                .mapToObj(first -> MoveRange.of(first + 1L, Math.min(each, boards.size() - first)))
                .toList();
    }

    @Override
    public MoveRange cut(MoveRange gap, Duration time, BigInteger evenShare) {
        return gap;
    }

    @Override
    public void observe(MoveRange item, Duration elapsed) {
        // One board's time says nothing of the next one's.
    }

    @Override
    public Verdict verdict() {
        return new Boards(store).verdict(run);
    }
}
