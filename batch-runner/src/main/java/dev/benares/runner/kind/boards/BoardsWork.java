package dev.benares.runner.kind.boards;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.benares.core.puzzle.slide.search.SearchPart;
import dev.benares.core.runs.Run;
import dev.benares.runner.kind.DivisibleWork;
import dev.benares.runner.kind.Span;
import dev.benares.runner.store.Gain;
import dev.benares.runner.store.Store;
import dev.benares.runner.time.WorkTimer;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An item is a time to search for. Local threads share one queue of boards. A worker is sent a span of boards that nobody has
 * begun, or one open part of a board.
 */
final class BoardsWork implements DivisibleWork<BoardsWork.Item, BoardsWork.Done> {

    private final Boards boards;
    private final Run run;
    private final Setting setting;
    private final BoardSolver solver;
    private final int count;
    /** A large batch is of small boards, which are not worth a message each. */
    private final int boardsInASpan;

    private BoardQueue shared;

    /** What a thread searches. */
    sealed interface Item {
        Duration time();
    }

    private record Queued(BoardQueue queue, Duration time) implements Item {}

    private record OnePart(Boards.Numbered board, SearchPart part, Duration time) implements Item {}

    /** A queue holds its own results. */
    record Done(Item item, BoardSolver.@Nullable Timed slice, Duration cpu) {}

    BoardsWork(Store store, Run run, PatternTableCache cache, Setting setting) {
        this.boards = new Boards(store, run);
        this.boardsInASpan = new BoardPages(store.database(), run).pageSize();
        this.run = run;
        this.setting = setting;
        this.solver = new BoardSolver(cache, new PatternTableCache.Building(setting.threads(), done -> {
            setting.preparing().accept(done);
            return !setting.cutShort().getAsBoolean();
        }));
        this.count = run.progressLength().intValue();
        this.shared = new BoardQueue(List.of(), solver, count, false);
    }

    @Override
    public void begin() {
        shared = new BoardQueue(boards.open(0, count), solver, count, setting.threads() > 1);
    }

    @Override
    public List<Item> nextRound(Duration time) {
        return Collections.nCopies(shared.isDone() ? 0 : setting.threads(), new Queued(shared, time));
    }

    @Override
    public List<Span> open() {
        return spansOf(boards.open(0, count));
    }

    @Override
    public List<Span> restOf(Span span) {
        return spansOf(openIn(span));
    }

    private List<Span> spansOf(List<Boards.Numbered> open) {

        return open.stream()
                .flatMap(board -> {
                    int first = board.number() / boardsInASpan * boardsInASpan;
                    return isBegun(board)
                            ? openParts(board).map(part -> spanOf(board, part))
                            : Stream.of(Span.of(first + 1L, Math.min(boardsInASpan, count - first)));
                })
                .distinct()
                .toList();
    }

    private static boolean isBegun(Boards.Numbered board) {
        return board.result().search().bound() > 0;
    }

    private static Stream<SearchPart> openParts(Boards.Numbered board) {
        return board.result().search().parts().stream().filter(part -> !part.isSolution());
    }

    private static Span spanOf(Boards.Numbered board, SearchPart part) {
        return new Span(
                BigInteger.valueOf(board.number() + 1L),
                ONE,
                board.result().search().bound() + " " + part);
    }

    private static boolean isPart(Span span) {
        return !span.part().isEmpty();
    }

    private List<Boards.Numbered> openIn(Span span) {
        if (span.first().signum() < 1 || span.last().compareTo(BigInteger.valueOf(count)) > 0) {
            throw new IllegalArgumentException("run " + run.id() + " has no board " + span.last());
        }
        return boards.open(span.first().intValue() - 1, span.last().intValue());
    }

    /** One board's time says nothing of the next one's. */
    @Override
    public Span cut(Span gap, Duration time, BigInteger evenShare) {
        return gap;
    }

    @Override
    public Optional<Item> itemOf(Span span, Duration time) {
        List<Boards.Numbered> open = openIn(span).stream()
                .filter(board -> isBegun(board) == isPart(span))
                .toList();
        if (open.isEmpty()) {
            return Optional.empty();
        }
        return isPart(span)
                ? openParts(open.get(0))
                        .filter(part -> spanOf(open.get(0), part).equals(span))
                        .findFirst()
                        .map(part -> new OnePart(open.get(0), part, time))
                : Optional.of(new Queued(new BoardQueue(open, solver, count, false), time));
    }

    @Override
    public Done process(Item item) {
        WorkTimer watch = new WorkTimer();
        BooleanSupplier enough = () -> setting.cutShort().getAsBoolean() || watch.exceeds(item.time());
        Optional<BoardSolver.Timed> slice = Optional.empty();
        if (item instanceof OnePart one) {
            slice = solver.slice(
                    one.board().result(), one.part(), count - one.board().number() - 1, nodes -> enough.getAsBoolean());
        } else if (item instanceof Queued queued) {
            queued.queue().work(enough);
        }
        return new Done(item, slice.orElse(null), watch.cpu());
    }

    /** The end of a part may open the next bound. */
    @Override
    public boolean finishes(Item item, Done done) {
        return item instanceof Queued queued && queued.queue().isDone();
    }

    @Override
    public Gain save(List<Done> results) {
        BigInteger moves = ZERO;
        for (Done done : results) {
            BoardSolver.Timed slice = done.slice();
            if (done.item() instanceof OnePart one && slice != null) {
                int number = one.board().number();
                moves = moves.add(boards.save(boards.open(number, number + 1).stream()
                        .map(now -> new Boards.Numbered(number, BoardSolver.after(now.result(), slice)))
                        .toList()));
            } else if (done.item() instanceof Queued queued) {
                moves = moves.add(boards.save(queued.queue().takeChanged()));
            }
        }
        return new Gain(moves, results.stream().map(Done::cpu).reduce(Duration.ZERO, Duration::plus));
    }
}
