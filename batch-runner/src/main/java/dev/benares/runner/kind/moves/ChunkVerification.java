package dev.benares.runner.kind.moves;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.Regrouping;
import dev.benares.core.engine.Verifier;
import dev.benares.core.moves.CheckedMoves;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Segment;
import dev.benares.core.moves.Stretch;
import dev.benares.core.referee.Playback;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.StoreMode;
import dev.benares.runner.kind.Inspection;
import dev.benares.runner.kind.Span;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Re-reads and re-checks all that is stored of a run. */
final class ChunkVerification {
    private final MoveTables tables;
    private final Run run;
    private final Verifier verifier;
    private final Playback playback;
    private final Map<String, Segment> loaded;
    private final List<Inspection.Problem> problems = new ArrayList<>();
    private final List<MoveRange> badChunks = new ArrayList<>();
    private final Set<String> savedSegments = new HashSet<>();

    /** Set when damaged segments and rows are to be written again. */
    private @Nullable Regrouping mender;

    private long chunks;

    ChunkVerification(MoveTables tables, Run run, Replay replay) {
        this.tables = tables;
        this.run = run;
        this.verifier = replay.verifier();
        this.playback = replay.playback();
        this.loaded = replay.loaded();
    }

    static Inspection of(MoveTables tables, Run run, Puzzle puzzle) {
        while (true) {
            // Chunks are read a page at a time, and a merge between two pages can look like damage.
            BigInteger mergedBefore = tables.mergedThrough(run);
            Inspection found = new ChunkVerification(tables, run, new Replay(puzzle)).verify();
            if (found.problems().isEmpty() || mergedBefore.equals(tables.mergedThrough(run))) {
                return found;
            }
        }
    }

    /** Writes damaged segments and rows again, drops the chunks that this does not mend, and counts the ranges that are still wrong. */
    static int mend(MoveTables tables, Run run, Puzzle puzzle) {
        ChunkVerification verification = new ChunkVerification(tables, run, new Replay(puzzle));
        verification.mender = new Regrouping(puzzle);
        long lost = verification.verify().problems().stream()
                .map(Inspection.Problem::span)
                .distinct()
                .count();
        if (lost > 0) {
            tables.database().atomically(() -> {
                verification.badChunks.forEach(range -> tables.chunks().deleteEndingWithin(run.id(), range));
                tables.startAfresh(List.of(run), puzzle);
                tables.store().lifecycle().reopen(run.id());
            });
        }
        return (int) lost;
    }

    private void report(MoveRange range, String message) {
        problems.add(new Inspection.Problem(new Span(range.first(), range.count()), message));
    }

    private Inspection verify() {
        return verify(tables.done(run.id()), tables.chunks().within(run.id(), MoveTables.rangeOf(run)));
    }

    Inspection verify(Stretch done, Iterable<ChunkRow> stored) {
        MoveRange claimed = run.isCompleted() ? MoveTables.rangeOf(run) : done.range();
        Stretch sum = Stretch.empty(claimed.first(), done.start());
        BigInteger next = claimed.first();
        for (ChunkRow chunk : stored) {
            checkNoGap(MoveRange.between(next, chunk.range().first()).intersection(claimed));
            MoveRange doubled = MoveRange.between(chunk.range().first(), next);
            if (!doubled.isEmpty()) {
                report(doubled, "More than one chunk holds " + doubled + ".");
            }
            if (!passes(chunk.range(), () -> checkOrMend(chunk)) || !doubled.isEmpty()) {
                badChunks.add(chunk.range());
            }
            if (problems.isEmpty()
                    && chunk.range().next().compareTo(claimed.next()) <= 0
                    && sum.meets(chunk.stretch())) {
                sum = sum.followedBy(chunk.stretch());
            }
            next = chunk.range().next();
            chunks++;
        }
        checkNoGap(MoveRange.between(next, claimed.next()));
        if (problems.isEmpty() && !sum.equals(done)) {
            report(claimed, "The run's totals are not the sum of its chunks, for " + claimed + ".");
        }
        return new Inspection(
                List.copyOf(problems),
                chunks,
                loaded.size(),
                run.plan().store() == StoreMode.COUNTS
                        ? "It keeps no moves, so the figures of its " + Figures.count(chunks, "chunk")
                                + " were compared with those composed from the rules."
                        : "The referee went through " + Figures.count(chunks, "chunk") + " and "
                                + Figures.count(loaded.size(), "distinct segment") + ".");
    }

    private void checkOrMend(ChunkRow chunk) {
        try {
            check(chunk, complete -> tables.moveRows().checker(run.id(), complete));
        } catch (MismatchException e) {
            List<Segment> segments = Optional.ofNullable(mender)
                    .flatMap(known -> known.recognise(chunk.range(), chunk.segmentIds()))
                    .orElseThrow(() -> e);
            tables.database()
                    .atomically(
                            () -> segments.forEach(segment -> tables.segments().save(segment, savedSegments)));
            check(chunk, complete -> tables.moveRows().writer(run.id()));
        }
    }

    /** {@code rows} takes the moves that have rows, and is told whether every move should have one. */
    private void check(ChunkRow chunk, Function<Boolean, Playback.Sink> rows) {
        if (run.plan().store() == StoreMode.COUNTS) {
            verifier.verifyCounts(chunk.stretch());
            return;
        }
        CheckedMoves moves = tables.segments().load(chunk, loaded);
        verifier.verify(moves);
        if (run.plan().store() == StoreMode.ROWS) {
            playback.read(moves, chunk.range(), rows.apply(true));
            return;
        }
        MoveRange expanded = tables.moveRows().nextRows(run.id(), chunk.range());
        while (!expanded.isEmpty()) {
            playback.read(moves, expanded, rows.apply(false));
            expanded = tables.moveRows()
                    .nextRows(
                            run.id(),
                            MoveRange.between(expanded.next(), chunk.range().next()));
        }
    }

    private void checkNoGap(MoveRange gap) {
        passes(gap, () -> StoredMoves.checkNoGap(gap));
    }

    private boolean passes(MoveRange range, Runnable check) {
        try {
            check.run();
            return true;
        } catch (MismatchException e) {
            String message = String.valueOf(e.getMessage());
            report(range, message.contains(range.toString()) ? message : "In " + range + ": " + message);
            return false;
        }
    }
}
