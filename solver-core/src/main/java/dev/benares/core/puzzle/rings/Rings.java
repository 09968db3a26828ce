package dev.benares.core.puzzle.rings;

import static java.math.BigInteger.ONE;

import dev.benares.core.engine.Ends;
import dev.benares.core.engine.Formula;
import dev.benares.core.engine.MoveCount;
import dev.benares.core.engine.Notation;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.grammar.Production;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Position;
import dev.benares.core.moves.Words;
import dev.benares.core.puzzle.PuzzleFamily;
import dev.benares.core.search.flood.CensusPlan;
import java.math.BigInteger;
import java.util.Map;
import java.util.function.Function;

/** The Chinese rings. */
public final class Rings implements PuzzleFamily {
    /** It has a depth for each position. */
    private static final int LARGEST_CENSUS = 20;

    @Override
    public String name() {
        return "rings";
    }

    @Override
    public String title(PuzzleSpec spec) {
        return "Chinese rings, " + spec.rule() + " rule";
    }

    @Override
    public String pieceNoun() {
        return "ring";
    }

    @Override
    public void check(PuzzleSpec spec) {
        count(spec);
    }

    @Override
    public CensusPlan census(PuzzleSpec spec) {
        int rings = CensusPlan.checkedSize(spec.size());
        return new CensusPlan(
                rings,
                ONE.shiftLeft(rings).shiftRight(2),
                ONE.shiftLeft(rings),
                count(spec).of(rings),
                LARGEST_CENSUS,
                () -> new RingsSpace(rings));
    }

    @Override
    public MoveCount count(PuzzleSpec spec) {
        return Words.parse(RingRule.class, spec.rule()) == RingRule.SINGLE ? RingsFormula.SINGLE : RingsFormula.PAIRED;
    }

    @Override
    public Puzzle puzzle(PuzzleSpec asked) {
        int rings = asked.size();
        if (rings < 0 || rings > Position.MAX_PIECES) {
            throw new BadInputException(
                    "Cannot build a bar of " + rings + " rings. Choose from 0 to " + Position.MAX_PIECES + ".");
        }
        RingRule rule = Words.parse(RingRule.class, asked.rule());
        Notation notation = new RingsNotation();
        Ends ends = new Ends(asked, notation, Position.allAt(RingMove.ON, rings), Position.allAt(RingMove.OFF, rings));
        PuzzleSpec spec = ends.spec(Words.of(rule), null);
        Production solution = new RingsGrammar(rule)
                .between(ends.start().board()[RingMove.ON], ends.goal().board()[RingMove.ON]);
        return new Puzzle(
                spec,
                ends.start(),
                ends.goal(),
                solution,
                new RingsLegality(rings, rule),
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
