package dev.benares.engine;

import static java.math.BigInteger.ONE;

import dev.benares.grammar.BlockCopies;
import dev.benares.grammar.MoveSource;
import dev.benares.grammar.Rule;
import dev.benares.moves.MoveRange;
import dev.benares.moves.Position;
import dev.benares.referee.MoveRules;
import java.util.Map;
import java.util.function.Supplier;

/**
 * All that the engine needs of a puzzle. The solution, the rules and the formula do not share their answers.
 *
 * @param ownMethods the methods that are written for this puzzle, beside those that serve any grammar
 */
public record Puzzle(
        PuzzleSpec spec,
        Position start,
        Position goal,
        Rule solution,
        MoveRules rules,
        Formula formula,
        Notation notation,
        Map<SolvingMethod, Supplier<MoveSource>> ownMethods) {

    /** The moves that a whole solution should have. */
    public MoveRange allMoves() {
        return new MoveRange(ONE, formula.moves());
    }

    MoveSource source(SolvingMethod method) {
        return ownMethods.getOrDefault(method, BlockCopies::new).get();
    }
}
