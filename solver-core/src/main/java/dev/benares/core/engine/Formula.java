package dev.benares.core.engine;

import dev.benares.core.moves.Position;
import dev.benares.core.moves.Tallies;
import java.math.BigInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What mathematics predicts for one puzzle. It comes from closed forms, never from the grammar.
 *
 * @param moves the length of a shortest solution
 * @param distanceToGoal the fewest moves from any position to the goal, where a formula for that is known
 * @param tallies how often each piece moves in the whole solution, where a formula for that is known
 */
public record Formula(
        BigInteger moves,
        @Nullable Function<Position, BigInteger> distanceToGoal,
        @Nullable Tallies tallies) {}
