package dev.benares.store;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.referee.Playback;
import dev.benares.core.engine.Puzzle;
import dev.benares.report.runs.Run;
import dev.benares.core.moves.Segment;
import dev.benares.report.runs.StoreMode;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a run's moves back from its segments. Never calls a solver, and holds no turn while it hands them over. */
public final class StoredMoves {
    private final Store store;
    private final Run run;
    private final Playback playback;
    private final Map<String, Segment> loaded;

    public StoredMoves(Store store, Run run, Puzzle puzzle) {
        this(store, run, puzzle, new HashMap<>());
    }

    /** Readers of several runs may share the segments that they have {@code loaded}. */
    public StoredMoves(Store store, Run run, Puzzle puzzle, Map<String, Segment> loaded) {
        this.loaded = loaded;
        if (run.plan().store() == StoreMode.COUNTS) {
            throw new BadInputException("There are no moves in " + run.label()
                    + ": it was solved with --store counts. Solve it again with --store blocks to keep them.");
        }
        this.store = store;
        this.run = run;
        this.playback = new Playback(puzzle.legality());
    }

    /** The stored moves that a user's {@code --from} and {@code --count} choose. */
    public static MoveRange window(Run run, @Nullable BigInteger from, @Nullable BigInteger count) {
        return run.done().range().window(from, count, "what is stored of " + run.label());
    }

    /** Throws {@link MismatchException} at a damaged or missing chunk. */
    public void read(MoveRange range, Playback.Sink sink) {
        BigInteger next = range.first();
        for (ChunkRow chunk : store.chunks().within(run.id(), range)) {
            checkNoGap(MoveRange.between(next, chunk.range().first()));
            // From the next move on: a chunk that was merged meanwhile begins before it.
            playback.read(store.segments().load(chunk, loaded), MoveRange.between(next, range.next()), sink);
            next = chunk.range().next();
        }
        checkNoGap(MoveRange.between(next, range.next()));
    }

    /** Writes stored moves as rows of the view {@code moves}. */
    public void expand(MoveRange range) {
        read(range, store.moveRows().writer(run.id()));
    }

    static void checkNoGap(MoveRange gap) {
        if (!gap.isEmpty()) {
            throw new MismatchException("No chunk holds " + gap + ".");
        }
    }
}
