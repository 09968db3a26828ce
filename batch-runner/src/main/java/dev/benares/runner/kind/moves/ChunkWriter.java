package dev.benares.runner.kind.moves;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Segment;
import dev.benares.core.moves.Stretch;
import dev.benares.core.referee.Playback;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.StoreMode;
import dev.benares.runner.store.AttemptId;
import dev.benares.runner.store.Gain;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Stores one attempt's chunks, and keeps the run's totals equal to the sum of its chunk rows. */
public final class ChunkWriter {
    private final MoveTables tables;
    private final Run run;
    private final AttemptId attempt;
    private final Playback playback;
    private final Set<String> savedSegments = new HashSet<>();

    ChunkWriter(MoveTables tables, Run run, AttemptId attempt, Puzzle puzzle) {
        this.tables = tables;
        this.run = run;
        this.attempt = attempt;
        this.playback = new Playback(puzzle.legality());
    }

    /** The ranges that no chunk covers. If the run's totals disagree with its chunks, the chunks win. */
    List<MoveRange> openRanges() {
        return tables.database().inRun(run.id(), () -> {
            Stretch done = tables.done(run.id());
            if (!tables.chunks()
                    .movesWithin(run.id(), done.range())
                    .equals(done.range().count())) {
                done = Stretch.empty(done.range().first(), done.start());
            }
            done = extend(done);
            tables.save(run.id(), done, done.range().count().add(tables.chunks().movesWithin(run.id(), after(done))));
            return tables.chunks().gaps(run.id(), after(done));
        });
    }

    /** Stores chunks with their segments. One that overlaps a stored chunk is dropped. */
    Gain save(List<TimedMoves> chunks) {
        Gain gain = Gain.NONE;
        for (TimedMoves chunk : chunks) {
            if (!tables.chunks().overlapsAny(run.id(), chunk.range())) {
                insert(chunk, run.plan().store());
                gain = gain.plus(chunk.range().count(), chunk.cpu());
            }
        }
        tables.saveGain(run.id(), extend(tables.done(run.id())), gain.units(), chunks.size());
        return gain;
    }

    private void insert(TimedMoves chunk, StoreMode mode) {
        List<Segment> segments =
                mode == StoreMode.COUNTS ? List.of() : chunk.moves().segments();
        segments.forEach(segment -> tables.segments().save(segment, savedSegments));
        tables.chunks().insert(attempt, chunk, segments);
        if (mode == StoreMode.ROWS) {
            playback.read(chunk.moves(), chunk.range(), tables.moveRows().writer(attempt.run()));
        }
    }

    private MoveRange after(Stretch done) {
        return MoveRange.between(done.range().next(), MoveTables.rangeOf(run).next());
    }

    /** Adds the chunks that follow without a gap. Each must begin in the position where the last one ended. */
    private Stretch extend(Stretch done) {
        Stretch extended = done;
        for (ChunkRow chunk : tables.chunks().within(run.id(), after(done))) {
            if (!chunk.range().first().equals(extended.range().next())) {
                break;
            }
            extended = extended.followedBy(chunk.stretch());
        }
        return extended;
    }
}
