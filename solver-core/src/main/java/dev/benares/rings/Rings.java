package dev.benares.rings;

import dev.benares.engine.Ends;
import dev.benares.engine.Formula;
import dev.benares.engine.MoveCount;
import dev.benares.engine.Notation;
import dev.benares.engine.Puzzle;
import dev.benares.engine.PuzzleSpec;
import dev.benares.grammar.Rule;
import dev.benares.moves.BadInputException;
import dev.benares.moves.Position;
import dev.benares.moves.Words;
import java.math.BigInteger;
import java.util.Map;
import java.util.function.Function;

/** Sets up a bar of rings as the user chose it. */
public final class Rings {
    private Rings() {}

    /** The count for the spec's rule; its size is not looked at. */
    public static MoveCount count(PuzzleSpec spec) {
        return Words.parse(RingRule.class, spec.rule()) == RingRule.SINGLE ? RingsFormula.SINGLE : RingsFormula.PAIRED;
    }

    /** The byte of a move; ring 0 is the pair. */
    public static byte move(int ring, boolean on) {
        return RingMove.of(ring, on);
    }

    public static Puzzle puzzle(PuzzleSpec asked) {
        int rings = asked.size();
        if (rings < 0 || rings > Position.MAX_PIECES) {
            throw new BadInputException(
                    "Cannot build a bar of " + rings + " rings. Choose from 0 to " + Position.MAX_PIECES + ".");
        }
        RingRule rule = Words.parse(RingRule.class, asked.rule());
        Notation notation = new RingsNotation();
        Ends ends = new Ends(asked, notation, Position.allAt(RingMove.ON, rings), Position.allAt(RingMove.OFF, rings));
        PuzzleSpec spec = ends.spec(Words.of(rule));
        Rule solution = new RingsGrammar(rule)
                .between(ends.start().board()[RingMove.ON], ends.goal().board()[RingMove.ON]);
        return new Puzzle(
                spec,
                ends.start(),
                ends.goal(),
                solution,
                new RingsRules(rings, rule),
                formula(spec, rule, ends),
                notation,
                Map.of());
    }

    private static Formula formula(PuzzleSpec spec, RingRule rule, Ends ends) {
        if (rule == RingRule.PAIRED) {
            if (spec.hasOwnPositions()) {
                throw new BadInputException(
                        "--start and --goal are for the single rule, not the paired one. Leave them out, or choose --rule single.");
            }
            return new Formula(RingsFormula.PAIRED.of(spec.size()), RingsFormula::pairedDistance, null);
        }
        Function<Position, BigInteger> distance = position -> RingsFormula.singleDistance(position, ends.goal());
        return spec.hasOwnPositions()
                ? new Formula(distance.apply(ends.start()), distance, null)
                : new Formula(RingsFormula.SINGLE.of(spec.size()), distance, RingsFormula.SINGLE.tallies(spec.size()));
    }
}
