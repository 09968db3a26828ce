package dev.benares.store;

import dev.benares.core.moves.CheckedMoves;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.referee.Playback;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.Regrouping;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunKind;
import dev.benares.core.moves.Segment;
import dev.benares.report.runs.StoreMode;
import dev.benares.core.moves.Stretch;
import dev.benares.core.engine.Verifier;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Re-reads and re-checks all that is stored of a run. */
public final class Verification {
    private final Store store;
    private final Run run;
    private final Verifier verifier;
    private final Playback playback;
    private final Map<String, Segment> loaded = new HashMap<>();
    private final List<Problem> problems = new ArrayList<>();
    private final List<MoveRange> badChunks = new ArrayList<>();
    private final Set<String> savedSegments = new HashSet<>();

    /** Set when damaged segments and rows are to be written again. */
    private @Nullable Regrouping mender;

    private long chunks;

    /** Something wrong with a range of moves. */
    public record Problem(MoveRange range, String message) {}

    /** What was found in {@code chunks} chunks that refer to {@code segments} distinct segments. */
    public record Result(Run run, List<Problem> problems, long chunks, int segments) {}

    private Verification(Store store, Run run, Puzzle puzzle) {
        this.store = store;
        this.run = run;
        this.verifier = new Verifier(puzzle);
        this.playback = new Playback(puzzle.legality());
    }

    public static Result of(Store store, Run run, Function<PuzzleSpec, Puzzle> puzzles) {
        Result work = ofWork(store, run, puzzles);
        List<Problem> problems = new ArrayList<>(work.problems());
        store.database().atomically(() -> {
            try {
                new Claims(store, puzzles)
                        .problems(store.runs().get(run.id()))
                        .forEach(message -> problems.add(new Problem(run.done().range(), message)));
            } catch (MismatchException e) {
                if (problems.isEmpty()) {
                    throw e;
                }
            }
        });
        return new Result(work.run(), problems, work.chunks(), work.segments());
    }

    private static Result ofWork(Store store, Run run, Function<PuzzleSpec, Puzzle> puzzles) {
        if (run.plan().kind() != RunKind.MOVES) {
            List<Problem> problems = store.verifyFindings(run, false).stream()
                    .map(message -> new Problem(run.done().range(), message))
                    .toList();
            return new Result(store.runs().get(run.id()), problems, 0, 0);
        }
        Puzzle puzzle = puzzles.apply(run.plan().puzzle());
        while (true) {
            // Chunks are read a page at a time, and a merge between two pages can look like damage.
            BigInteger mergedBefore = store.runs().mergedThrough(run);
            Result result = new Verification(store, store.runs().get(run.id()), puzzle).verify();
            if (result.problems().isEmpty() || mergedBefore.equals(store.runs().mergedThrough(run))) {
                return result;
            }
        }
    }

    /**
     * Writes damaged segments and rows again, and drops the chunks that this does not mend. The caller holds the run.
     *
     * @return the ranges that are still wrong; if there are any, the run is left for an attempt to add up and fill in
     */
    public static List<MoveRange> mending(Store store, Run found, Function<PuzzleSpec, Puzzle> puzzles) {
        Claims claims = new Claims(store, puzzles);
        boolean misstated = !claims.problems(found).isEmpty();
        store.runs().setPredicted(found, claims.predicted(found));
        Run run = store.runs().get(found.id());
        List<MoveRange> lost = mendWork(store, run, puzzles);
        if (misstated && lost.isEmpty()) {
            // The next attempt finds nothing to do, and judges it again.
            store.runs().forgetVerdict(run.id());
            return List.of(run.done().range());
        }
        return lost;
    }

    private static List<MoveRange> mendWork(Store store, Run run, Function<PuzzleSpec, Puzzle> puzzles) {
        if (run.plan().kind() != RunKind.MOVES) {
            return store.verifyFindings(run, true).isEmpty()
                    ? List.of()
                    : List.of(run.done().range());
        }
        Puzzle puzzle = puzzles.apply(run.plan().puzzle());
        Verification verification = new Verification(store, run, puzzle);
        verification.mender = new Regrouping(puzzle);
        List<MoveRange> lost = verification.verify().problems().stream()
                .map(Problem::range)
                .distinct()
                .toList();
        if (!lost.isEmpty()) {
            store.database().atomically(() -> {
                verification.badChunks.forEach(range -> store.chunks().deleteEndingWithin(run.id(), range));
                store.runs().reopen(run);
            });
        }
        return lost;
    }

    private Result verify() {
        MoveRange claimed = run.isCompleted() ? run.plan().range() : run.done().range();
        Stretch sum = Stretch.empty(claimed.first(), run.done().start());
        BigInteger next = claimed.first();
        for (ChunkRow chunk : store.chunks().within(run.id(), run.plan().range())) {
            checkNoGap(MoveRange.between(next, chunk.range().first()).intersection(claimed));
            MoveRange doubled = MoveRange.between(chunk.range().first(), next);
            if (!doubled.isEmpty()) {
                problems.add(new Problem(doubled, "More than one chunk holds " + doubled + "."));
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
        if (problems.isEmpty() && !sum.equals(run.done())) {
            problems.add(new Problem(claimed, "The run's totals are not the sum of its chunks, for " + claimed + "."));
        }
        return new Result(run, List.copyOf(problems), chunks, loaded.size());
    }

    private void checkOrMend(ChunkRow chunk) {
        try {
            check(chunk, complete -> store.moveRows().checker(run.id(), complete));
        } catch (MismatchException e) {
            List<Segment> segments = Optional.ofNullable(mender)
                    .flatMap(known -> known.recognise(chunk.range(), chunk.segmentIds()))
                    .orElseThrow(() -> e);
            store.database()
                    .atomically(
                            () -> segments.forEach(segment -> store.segments().save(segment, savedSegments)));
            check(chunk, complete -> store.moveRows().writer(run.id()));
        }
    }

    /** {@code rows} takes the moves that have rows, and is told whether every move should have one. */
    private void check(ChunkRow chunk, Function<Boolean, Playback.Sink> rows) {
        if (run.plan().store() == StoreMode.COUNTS) {
            verifier.verifyCounts(chunk.stretch());
            return;
        }
        CheckedMoves moves = store.segments().load(chunk, loaded);
        verifier.verify(moves);
        if (run.plan().store() == StoreMode.ROWS) {
            playback.read(moves, chunk.range(), rows.apply(true));
            return;
        }
        MoveRange expanded = store.moveRows().nextRows(run.id(), chunk.range());
        while (!expanded.isEmpty()) {
            playback.read(moves, expanded, rows.apply(false));
            expanded = store.moveRows()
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
            problems.add(
                    new Problem(range, message.contains(range.toString()) ? message : "In " + range + ": " + message));
            return false;
        }
    }
}
