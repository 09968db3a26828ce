package dev.benares.runner.kind.moves;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.Solver;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.StoreMode;
import dev.benares.runner.kind.DivisibleWork;
import dev.benares.runner.kind.Gaps;
import dev.benares.runner.kind.Span;
import dev.benares.runner.store.Gain;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** An item is a range of moves, which method, referee and checksum go over. */
final class MovesWork implements DivisibleWork<MoveRange, TimedMoves> {
    /** A run this short is expanded into the view {@code moves} when it completes. */
    private static final BigInteger SHORT_RUN = BigInteger.valueOf(65_536);

    private final MoveTables tables;
    private final Run run;
    private final Puzzle puzzle;
    private final Setting setting;
    private final ChunkWriter writer;
    private final Pace pace;
    private final Gaps gaps = new Gaps();
    private final Map<Thread, Solver> solvers = new ConcurrentHashMap<>();

    MovesWork(MoveTables tables, Run run, Puzzle puzzle, Setting setting) {
        this.tables = tables;
        this.run = run;
        this.puzzle = puzzle;
        this.setting = setting;
        this.writer = new ChunkWriter(tables, run, setting.attempt(), puzzle);
        this.pace = Pace.of(run.plan().store(), setting.threads());
    }

    private static Span span(MoveRange range) {
        return new Span(range.first(), range.count());
    }

    private static MoveRange range(Span span) {
        return new MoveRange(span.first(), span.count());
    }

    @Override
    public List<Span> open() {
        MoveRange scope = new MoveRange(
                run.plan().first(),
                requireNonNullElse(setting.upTo(), MoveTables.rangeOf(run).count()));
        return writer.openRanges().stream()
                .map(scope::intersection)
                .filter(range -> !range.isEmpty())
                .map(MovesWork::span)
                .toList();
    }

    @Override
    public void begin() {
        gaps.addAll(open());
    }

    @Override
    public List<MoveRange> nextRound(Duration time) {
        BigInteger share = gaps.evenShare(setting.threads());
        // Composing costs the same for any number of moves, so there is nothing to cut.
        BigInteger size = run.plan().isComposed() ? share : pace.next(time, share);
        List<MoveRange> round = new ArrayList<>();
        while (round.size() < setting.threads() && !gaps.isEmpty()) {
            round.add(range(gaps.take(gap -> span(puzzle.solution().cut(range(gap), size)))));
        }
        return round;
    }

    @Override
    public Span cut(Span gap, Duration time, BigInteger evenShare) {
        return span(puzzle.solution().cut(range(gap), pace.next(time, evenShare)));
    }

    /** Rows cost their writing, and a pause would have a second round of that to wait for. */
    @Override
    public boolean mayRunAhead() {
        return run.plan().store() != StoreMode.ROWS;
    }

    @Override
    public void observe(Span span, Duration elapsed) {
        if (!elapsed.isZero()) {
            pace.observe(span.count().longValue(), elapsed);
        }
    }

    @Override
    public Optional<MoveRange> itemOf(Span span, Duration time) {
        MoveRange range = range(span);
        if (range.isEmpty() || !range.intersection(MoveTables.rangeOf(run)).equals(range)) {
            throw new IllegalArgumentException("run " + run.id() + " has no " + range);
        }
        return tables.chunks().overlapsAny(run.id(), range) ? Optional.empty() : Optional.of(range);
    }

    @Override
    public TimedMoves process(MoveRange range) {
        Solver solver = solvers.computeIfAbsent(
                Thread.currentThread(),
                thread -> new Solver(
                        puzzle, MovesKind.methodOf(run.plan()), run.plan().replayAll()));
        return TimedMoves.of(setting.clock(), () -> solver.solve(range, setting.cutShort()));
    }

    @Override
    public boolean finishes(MoveRange range, TimedMoves chunk) {
        return chunk.range().equals(range);
    }

    @Override
    public Gain save(List<TimedMoves> chunks) {
        return writer.save(chunks);
    }

    @Override
    public void saved(List<TimedMoves> chunks, Duration writing) {
        Duration time = chunks.stream().map(TimedMoves::elapsed).reduce(Duration.ZERO, Duration::plus);
        // Rows cost their writing, which every thread waits for. Any other commit costs the same whatever its size.
        pace.observe(
                chunks.stream()
                        .mapToLong(chunk -> chunk.range().count().longValue())
                        .sum(),
                run.plan().store() == StoreMode.ROWS ? time.plus(writing.multipliedBy(chunks.size())) : time);
    }

    @Override
    public void finish() {
        if (!run.plan().isSearching() && writer.openRanges().isEmpty()) {
            expandIfShort(tables, run, puzzle);
        }
    }

    static void expandIfShort(MoveTables tables, Run run, Puzzle puzzle) {
        MoveRange all = MoveTables.rangeOf(run);
        if (run.plan().store() == StoreMode.BLOCKS && all.count().compareTo(SHORT_RUN) <= 0) {
            new StoredMoves(tables, run, puzzle).expand(all);
        }
    }
}
