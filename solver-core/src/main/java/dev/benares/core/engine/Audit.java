package dev.benares.core.engine;

import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Position;
import dev.benares.core.moves.Stretch;
import java.math.BigInteger;
import java.util.function.Function;
import java.util.function.Supplier;

/** Holds legal moves to the formula: they must be as many as their range, and lie on a shortest way to the goal. */
final class Audit {
    private final Puzzle puzzle;
    private final Composer composer;

    Audit(Puzzle puzzle, Composer composer) {
        this.puzzle = puzzle;
        this.composer = composer;
    }

    /** A start is the composer's, so without a formula for the distance there is nothing to hold it to. */
    void check(Stretch measured, MoveRange expected) {
        if (!measured.range().equals(expected)) {
            throw new MismatchException("The referee counted "
                    + measured.range().count() + " moves, not " + expected.count() + ", in " + expected + ".");
        }
        checkPosition(measured.start(), expected.first(), "start", expected);
        checkPosition(measured.end(), expected.next(), "end", expected);
    }

    /** For moves that the composer did not make: where no formula can place their end, it must be where the composer's is. */
    void checkAgainstComposer(Stretch measured) {
        if (puzzle.formula().distanceToGoal() == null
                && !measured.end()
                        .equals(composer.positionBefore(measured.range().next()))) {
            throw new MismatchException("The position at the end of " + measured.range() + ", "
                    + puzzle.notation().write(measured.end()) + ", is not the one that the solution reaches there.");
        }
    }

    private void checkPosition(Position position, BigInteger nextStep, String side, MoveRange range) {
        Supplier<String> subject = () -> "The position at the " + side + " of " + range + ", "
                + puzzle.notation().write(position) + ",";
        BigInteger movesLeft = puzzle.allMoves().next().subtract(nextStep);
        Function<Position, BigInteger> distance = puzzle.formula().distanceToGoal();
        if (movesLeft.signum() == 0 && !position.equals(puzzle.goal())) {
            throw new MismatchException(subject.get() + " is not the goal.");
        }
        if (distance != null && !distance.apply(position).equals(movesLeft)) {
            throw new MismatchException(
                    subject.get() + " is " + distance.apply(position) + " moves from the goal, not " + movesLeft + ".");
        }
    }
}
