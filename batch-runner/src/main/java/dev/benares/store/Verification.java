package dev.benares.store;

import dev.benares.engine.Puzzle;
import dev.benares.engine.Verifier;
import dev.benares.moves.CheckedMoves;
import dev.benares.moves.MismatchException;
import dev.benares.moves.MoveRange;
import dev.benares.moves.Segment;
import dev.benares.moves.Stretch;
import dev.benares.referee.Playback;
import dev.benares.runs.Run;
import dev.benares.runs.StoreMode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Re-reads and re-checks all that is stored of a run. */
public final class Verification {
    private final Store store;
    private final Run run;
    private final Verifier verifier;
    private final Playback playback;
    private final Map<String, Segment> loaded = new HashMap<>();
    private final List<Problem> problems = new ArrayList<>();
    private long chunks;

    /** Something wrong with a range of moves. */
    public record Problem(MoveRange range, String message) {}

    /** What was found in {@code chunks} chunks that refer to {@code segments} distinct segments. */
    public record Result(List<Problem> problems, long chunks, int segments) {}

    private Verification(Store store, Run run, Puzzle puzzle) {
        this.store = store;
        this.run = run;
        this.verifier = new Verifier(puzzle);
        this.playback = new Playback(puzzle.rules());
    }

    public static Result of(Store store, Run run, Puzzle puzzle) {
        return new Verification(store, run, puzzle).verify();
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
            note(chunk.range(), () -> check(chunk));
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
        return new Result(List.copyOf(problems), chunks, loaded.size());
    }

    private void check(ChunkRow chunk) {
        if (run.plan().store() == StoreMode.COUNTS) {
            verifier.verifyCounts(chunk.stretch());
            return;
        }
        CheckedMoves moves = store.segments().load(chunk, loaded);
        verifier.verify(moves);
        if (run.plan().store() == StoreMode.ROWS) {
            playback.read(moves, chunk.range(), store.moveRows().checker(run.id(), true));
            return;
        }
        MoveRange expanded = store.moveRows().nextRows(run.id(), chunk.range());
        while (!expanded.isEmpty()) {
            playback.read(moves, expanded, store.moveRows().checker(run.id(), false));
            expanded = store.moveRows()
                    .nextRows(
                            run.id(),
                            MoveRange.between(expanded.next(), chunk.range().next()));
        }
    }

    private void checkNoGap(MoveRange gap) {
        note(gap, () -> StoredMoves.checkNoGap(gap));
    }

    private void note(MoveRange range, Runnable check) {
        try {
            check.run();
        } catch (MismatchException e) {
            String message = String.valueOf(e.getMessage());
            problems.add(
                    new Problem(range, message.contains(range.toString()) ? message : "In " + range + ": " + message));
        }
    }
}
