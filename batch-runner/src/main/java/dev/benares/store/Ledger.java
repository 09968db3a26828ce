package dev.benares.store;

import dev.benares.core.moves.MoveRange;
import dev.benares.core.referee.Playback;
import dev.benares.core.engine.Puzzle;
import dev.benares.report.runs.Run;
import dev.benares.core.moves.Segment;
import dev.benares.report.runs.StoreMode;
import dev.benares.core.moves.Stretch;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Commits one attempt's chunks, and keeps the run's totals equal to the sum of its chunk rows. */
public final class Ledger {
    private final Store store;
    private final AttemptId attempt;
    private final Playback playback;
    private final Set<String> savedSegments = new HashSet<>();

    public Ledger(Store store, AttemptId attempt, Puzzle puzzle) {
        this.store = store;
        this.attempt = attempt;
        this.playback = new Playback(puzzle.legality());
    }

    /** The ranges that no chunk covers. If the run's totals disagree with its chunks, the chunks win. */
    public List<MoveRange> openRanges() {
        return store.database().inTransaction(() -> {
            Run run = store.runs().get(attempt.run());
            Stretch done = run.done();
            if (!store.chunks().movesWithin(run.id(), done.range()).equals(run.measured())) {
                done = Stretch.empty(done.range().first(), done.start());
            }
            done = extend(run, done);
            MoveRange rest =
                    MoveRange.between(done.range().next(), run.plan().range().next());
            store.runs()
                    .saveProgress(
                            run.id(),
                            done,
                            done.range().count().add(store.chunks().movesWithin(run.id(), rest)));
            return store.chunks().gaps(run.id(), rest);
        });
    }

    /**
     * Commits chunks whole, with their segments, or not at all. One that overlaps a stored chunk is dropped.
     *
     * @param elapsed the attempt's working time so far
     */
    public Run commit(List<? extends TimedMoves> chunks, Supplier<Duration> elapsed) {
        return store.database().inTransaction(() -> {
            store.attempts().checkpoint(attempt, chunks.size());
            Run run = store.runs().get(attempt.run());
            BigInteger added = ZERO;
            Duration cpu = Duration.ZERO;
            for (TimedMoves chunk : chunks) {
                if (!store.chunks().overlapsAny(run.id(), chunk.range())) {
                    insert(chunk, run.plan().store());
                    added = added.add(chunk.range().count());
                    cpu = cpu.plus(chunk.cpu());
                }
            }
            store.runs()
                    .saveProgress(
                            run.id(),
                            extend(run, run.done()),
                            run.effort().moves().add(added));
            store.attempts().addWork(attempt, added, cpu, elapsed.get());
            return store.runs().get(run.id());
        });
    }

    private void insert(TimedMoves chunk, StoreMode mode) {
        List<Segment> segments =
                mode == StoreMode.COUNTS ? List.of() : chunk.moves().segments();
        segments.forEach(segment -> store.segments().save(segment, savedSegments));
        store.chunks().insert(attempt, chunk, segments);
        if (mode == StoreMode.ROWS) {
            playback.read(chunk.moves(), chunk.range(), store.moveRows().writer(attempt.run()));
        }
    }

    /** Adds the chunks that follow without a gap. Each must begin in the position where the last one ended. */
    private Stretch extend(Run run, Stretch done) {
        Stretch extended = done;
        for (ChunkRow chunk : store.chunks()
                .within(
                        run.id(),
                        MoveRange.between(
                                done.range().next(), run.plan().range().next()))) {
            if (!chunk.range().first().equals(extended.range().next())) {
                break;
            }
            extended = extended.followedBy(chunk.stretch());
        }
        return extended;
    }
}
