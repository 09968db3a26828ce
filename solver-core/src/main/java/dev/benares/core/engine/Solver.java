package dev.benares.core.engine;

import dev.benares.core.moves.CheckedMoves;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Position;
import dev.benares.core.moves.Segment;
import dev.benares.core.moves.Stretch;
import dev.benares.core.referee.Playback;
import dev.benares.core.referee.Referee;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Produces and checks ranges of one puzzle's solution, by one method. Belongs to one thread. */
public final class Solver {
    private final Puzzle puzzle;
    private final Composer composer;
    private final Audit audit;
    private final Referee referee;
    private final @Nullable Enumerator enumerator;

    /** With {@code replayAll}, the referee plays every move singly instead of applying remembered effects. */
    public Solver(Puzzle puzzle, SolvingMethod method, boolean replayAll) {
        puzzle.checkApplies(method);
        this.puzzle = puzzle;
        this.composer = new Composer(puzzle);
        this.audit = new Audit(puzzle, composer);
        this.referee = new Referee(puzzle.legality());
        this.enumerator =
                method == SolvingMethod.COMPOSED ? null : new Enumerator(puzzle.source(method), referee, replayAll);
    }

    /** The position in which move {@code step} is made; one past the last move gives the final position. */
    public static Position positionBefore(Puzzle puzzle, BigInteger step) {
        return new Composer(puzzle).positionBefore(step);
    }

    /** Hands over a range's moves, composed and checked, without storing them. */
    public static Stretch read(Puzzle puzzle, MoveRange range, Playback.Sink sink) {
        CheckedMoves moves = new Solver(puzzle, SolvingMethod.COMPOSED, false).solve(range, () -> false);
        new Playback(puzzle.legality()).read(moves, range, sink);
        return moves.stretch();
    }

    /**
     * Solves a range, or only its first blocks (one at least) if {@code cutShort} turns true on the way.
     *
     * @throws MismatchException if the referee or the formula objects
     */
    public CheckedMoves solve(MoveRange range, BooleanSupplier cutShort) {
        Position start = composer.positionBefore(range.first());
        if (enumerator == null) {
            List<Segment> segments = composer.segmentsOf(range);
            Stretch composed = referee.measure(start, range.first(), segments);
            audit.check(composed, range);
            return new CheckedMoves(composed, segments);
        }
        referee.begin(start, range.first());
        Enumerator.Result result = enumerator.enumerate(puzzle.solution().cover(range), range, cutShort);
        Stretch measured = referee.measured(result.checksum());
        audit.check(measured, result.attempted());
        audit.checkAgainstComposer(measured);
        return new CheckedMoves(measured, result.segments());
    }

    /** The first of some moves that moves a piece larger than this one. */
    public static Optional<BigInteger> firstMoveBeyond(Puzzle puzzle, int piece, MoveRange range) {
        return new Composer(puzzle).firstMoveBeyond(piece, range);
    }
}
