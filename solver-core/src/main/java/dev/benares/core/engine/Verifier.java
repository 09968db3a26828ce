package dev.benares.core.engine;

import dev.benares.core.moves.CheckedMoves;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Stretch;
import dev.benares.core.referee.Referee;
import org.jspecify.annotations.Nullable;

/** Checks again what was stored of a run. Its cost is that of the distinct segments, not of the moves. */
public final class Verifier {
    private final Composer composer;
    private final Audit audit;
    private final Referee referee;
    private @Nullable CheckedMoves lastSound;

    public Verifier(Puzzle puzzle) {
        this.composer = new Composer(puzzle);
        this.audit = new Audit(puzzle, composer);
        this.referee = new Referee(puzzle.legality());
    }

    /**
     * Replays stored moves and compares every stored figure with what the referee measures now.
     *
     * @throws MismatchException naming the range
     */
    public void verify(CheckedMoves stored) {
        if (stored.equals(lastSound)) {
            return;
        }
        Stretch claimed = stored.stretch();
        MoveRange range = claimed.range();
        if (lastSound == null || !lastSound.stretch().meets(claimed)) {
            compare("start position", claimed.start(), composer.positionBefore(range.first()), range);
        }
        Stretch measured = referee.measure(claimed.start(), range.first(), stored.segments());
        audit.check(measured, range);
        audit.checkAgainstComposer(measured);
        compare("checksum", claimed.checksum(), measured.checksum(), range);
        compare("tally of moves by piece", claimed.tallies(), measured.tallies(), range);
        compare("end position", claimed.end(), measured.end(), range);
        lastSound = stored;
    }

    /** For a chunk that kept no moves: compares its figures with those composed from the solution's rules. */
    public void verifyCounts(Stretch stored) {
        verify(new CheckedMoves(stored, composer.segmentsOf(stored.range())));
    }

    private static void compare(String figure, Object stored, Object found, MoveRange range) {
        if (!stored.equals(found)) {
            throw new MismatchException("The " + figure + " stored for " + range + " is wrong.");
        }
    }
}
