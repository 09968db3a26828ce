package dev.benares.engine;

import dev.benares.moves.MismatchException;
import dev.benares.moves.MoveRange;
import dev.benares.moves.Position;
import dev.benares.moves.Stretch;
import java.math.BigInteger;
import java.util.function.Function;

/** Holds legal moves to the formula: they must be as many as their range, and lie on a shortest way to the goal. */
final class Audit {
    private final Puzzle puzzle;
    private final Composer composer;

    Audit(Puzzle puzzle, Composer composer) {
        this.puzzle = puzzle;
        this.composer = composer;
    }

    void check(Stretch measured, MoveRange expected) {
        if (!measured.range().equals(expected)) {
            throw new MismatchException("The referee counted "
                    + measured.range().count() + " moves, not " + expected.count() + ", in " + expected + ".");
        }
        checkPosition(measured.start(), expected.first(), "start of " + expected);
        checkPosition(measured.end(), expected.next(), "end of " + expected);
    }

    private void checkPosition(Position position, BigInteger nextStep, String where) {
        String subject =
                "The position at the " + where + ", " + puzzle.notation().write(position) + ",";
        BigInteger movesLeft = puzzle.allMoves().next().subtract(nextStep);
        Function<Position, BigInteger> distance = puzzle.formula().distanceToGoal();
        if (movesLeft.signum() == 0 && !position.equals(puzzle.goal())) {
            throw new MismatchException(subject + " is not the goal.");
        }
        if (distance != null && !distance.apply(position).equals(movesLeft)) {
            throw new MismatchException(
                    subject + " is " + distance.apply(position) + " moves from the goal, not " + movesLeft + ".");
        }
        if (distance == null && !position.equals(composer.positionBefore(nextStep))) {
            throw new MismatchException(subject + " is not the one that the solution reaches there.");
        }
    }
}
