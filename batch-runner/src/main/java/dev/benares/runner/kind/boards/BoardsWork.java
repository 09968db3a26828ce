package dev.benares.runner.kind.boards;

import static java.util.Objects.requireNonNull;

import dev.benares.report.runs.BoardResult;
import dev.benares.report.runs.Run;
import dev.benares.runner.kind.DivisibleWork;
import dev.benares.runner.kind.Span;
import dev.benares.runner.store.Gain;
import dev.benares.runner.time.WorkTimer;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.BooleanSupplier;

/**
 * An item is a time for which a thread takes boards from a queue. Local threads share one queue, so that neither a hard
 * board nor a thousand easy ones leave any idle; a worker's queue is the span that it was sent.
 */
final class BoardsWork implements DivisibleWork<BoardsWork.TimeSlice, BoardsWork.Solved> {
    /** A large batch is of small boards, which are not worth a message each. */
    private static final int MOST_SPANS = 1000;

    private final Boards boards;
    private final Run run;
    private final Setting setting;
    private final BoardSolver solver;
    private final int count;
    private final Deque<Boards.Numbered> shared = new ConcurrentLinkedDeque<>();

    record TimeSlice(Deque<Boards.Numbered> queue, Duration time) {}

    /** The boards that were worked on. The last may be unfinished. */
    record Solved(TimeSlice slice, List<Boards.Numbered> boards, Duration cpu) {}

    BoardsWork(Boards boards, Run run, PatternTableCache cache, Setting setting) {
        this.boards = boards;
        this.run = run;
        this.setting = setting;
        this.solver = new BoardSolver(cache, setting.preparing(), setting.cutShort());
        this.count = requireNonNull(run.plan().parts()).count();
    }

    @Override
    public void begin() {
        shared.addAll(boards.open(run, 0, count));
    }

    @Override
    public List<TimeSlice> nextRound(Duration time) {
        return Collections.nCopies(shared.isEmpty() ? 0 : setting.threads(), new TimeSlice(shared, time));
    }

    @Override
    public List<Span> open() {
        int each = count / MOST_SPANS + 1;
        return boards.open(run, 0, count).stream()
                .map(board -> board.number() / each * each)
                .distinct()
                .map(first -> Span.of(first + 1L, Math.min(each, count - first)))
                .toList();
    }

    /** One board's time says nothing of the next one's. */
    @Override
    public Span cut(Span gap, Duration time, BigInteger evenShare) {
        return gap;
    }

    @Override
    public Optional<TimeSlice> itemOf(Span span, Duration time) {
        if (span.first().signum() < 1 || span.last().compareTo(BigInteger.valueOf(count)) > 0) {
            throw new IllegalArgumentException("run " + run.id() + " has no board " + span.last());
        }
        List<Boards.Numbered> open =
                boards.open(run, span.first().intValue() - 1, span.last().intValue());
        return open.isEmpty() ? Optional.empty() : Optional.of(new TimeSlice(new ArrayDeque<>(open), time));
    }

    @Override
    public Solved process(TimeSlice slice) {
        WorkTimer watch = new WorkTimer();
        BooleanSupplier enough = () -> setting.cutShort().getAsBoolean() || watch.exceeds(slice.time());
        List<Boards.Numbered> worked = new ArrayList<>();
        for (Boards.Numbered board = slice.queue().poll(); board != null; ) {
            BoardResult result = solver.goOn(board.result(), enough);
            worked.add(new Boards.Numbered(board.number(), result));
            board = result.isDone() && !enough.getAsBoolean() ? slice.queue().poll() : null;
        }
        return new Solved(slice, worked, watch.cpu());
    }

    @Override
    public boolean finishes(TimeSlice slice, Solved solved) {
        return slice.queue().isEmpty()
                && solved.boards().stream().allMatch(board -> board.result().isDone());
    }

    @Override
    public Gain save(List<Solved> results) {
        return new Gain(
                boards.save(
                        run.id(),
                        results.stream()
                                .flatMap(solved -> solved.boards().stream())
                                .toList()),
                results.stream().map(Solved::cpu).reduce(Duration.ZERO, Duration::plus));
    }

    /** An unfinished search goes back to the front. */
    @Override
    public void saved(List<Solved> results, Duration writing) {
        results.forEach(solved -> solved.boards().stream()
                .filter(board -> !board.result().isDone())
                .forEach(solved.slice().queue()::push));
    }
}
