package dev.benares.core.grading;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.moves.Position;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a solution is held to.
 *
 * @param shortest null if it is not known
 * @param distance null if it is not quick to find; it gives null where the goal is out of reach
 */
public record Goal(
        Puzzle puzzle,
        Predicate<Position> reached,
        @Nullable BigInteger shortest,
        @Nullable Function<Position, @Nullable BigInteger> distance) {
    public static Goal of(Puzzle puzzle) {
        Function<Position, BigInteger> formula = puzzle.formula().distanceToGoal();
        return new Goal(puzzle, puzzle.goal()::equals, puzzle.formula().moves(), formula);
    }

    /** No solution is shorter. */
    public long fewest() {
        return shortest == null ? 2 : shortest.bitLength() < Long.SIZE ? shortest.longValue() : Long.MAX_VALUE;
    }

    /** The place of each piece at the start. */
    public List<Integer> start() {
        return puzzle.start().places().chars().mapToObj(place -> place - '0').toList();
    }
}
