package dev.benares.runner.kind.moves;

import dev.benares.core.engine.Notation;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Segment;
import dev.benares.core.referee.Playback;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.StoreMode;
import dev.benares.runner.kind.MoveLines;
import dev.benares.runner.kind.MoveListing;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Reads a run's moves back from its segments. Never calls a solver, and holds no turn while it hands them over. */
final class StoredMoves implements MoveListing {
    private final MoveTables tables;
    private final Run run;
    private final Playback playback;
    private final Notation notation;
    private final Map<String, Segment> loaded;

    StoredMoves(MoveTables tables, Run run, Puzzle puzzle) {
        this(tables, run, puzzle, new HashMap<>());
    }

    /** Readers of several runs may share the segments that they have {@code loaded}. */
    StoredMoves(MoveTables tables, Run run, Puzzle puzzle, Map<String, Segment> loaded) {
        this.loaded = loaded;
        if (run.plan().store() == StoreMode.COUNTS) {
            throw new BadInputException("There are no moves in " + run.label()
                    + ": it was solved with --store counts. Solve it again with --store blocks to keep them.");
        }
        this.tables = tables;
        this.run = run;
        this.notation = puzzle.notation();
        this.playback = new Playback(puzzle.legality());
    }

    /** Throws {@link MismatchException} at a damaged or missing chunk. */
    void read(MoveRange range, Playback.Sink sink) {
        BigInteger next = range.first();
        for (ChunkRow chunk : tables.chunks().within(run.id(), range)) {
            checkNoGap(MoveRange.between(next, chunk.range().first()));
            // From the next move on: a chunk that was merged meanwhile begins before it.
            playback.read(tables.segments().load(chunk, loaded), MoveRange.between(next, range.next()), sink);
            next = chunk.range().next();
        }
        checkNoGap(MoveRange.between(next, range.next()));
    }

    @Override
    public void print(MoveRange range, MoveLines lines) {
        lines.begin(
                Stream.concat(Stream.of("step"), notation.columns().stream()).toList());
        read(range, new MovePrinter(lines, notation));
    }

    @Override
    public void expand(MoveRange range) {
        read(range, tables.moveRows().writer(run.id()));
    }

    static void checkNoGap(MoveRange gap) {
        if (!gap.isEmpty()) {
            throw new MismatchException("No chunk holds " + gap + ".");
        }
    }
}
