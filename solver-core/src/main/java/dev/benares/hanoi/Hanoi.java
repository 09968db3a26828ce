package dev.benares.hanoi;

import dev.benares.engine.Ends;
import dev.benares.engine.Formula;
import dev.benares.engine.MoveCount;
import dev.benares.engine.Puzzle;
import dev.benares.engine.PuzzleSpec;
import dev.benares.engine.SolvingMethod;
import dev.benares.grammar.MoveSource;
import dev.benares.grammar.Rule;
import dev.benares.moves.BadInputException;
import dev.benares.moves.Position;
import dev.benares.moves.Words;
import java.math.BigInteger;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Sets up a tower as the user chose it. */
public final class Hanoi {
    private Hanoi() {}

    /** The count for the spec's rule and pegs; its size is not looked at. */
    public static MoveCount count(PuzzleSpec spec) {
        return switch (ruleOf(spec)) {
            case CLASSIC -> spec.pegs() == 3 ? ClassicFormula.COUNT : FrameStewartFormula.count(spec.pegs());
            case CYCLIC -> CyclicFormula.COUNT;
            case ADJACENT -> AdjacentFormula.COUNT;
        };
    }

    /** The byte of a move. */
    public static byte move(int from, int to) {
        return HanoiMove.of(from, to);
    }

    public static Puzzle puzzle(PuzzleSpec asked) {
        int disks = asked.size();
        if (disks < 0 || disks > Position.MAX_PIECES) {
            throw new BadInputException(
                    "Cannot build a tower of " + disks + " disks. Choose from 0 to " + Position.MAX_PIECES + ".");
        }
        TowerRule rule = ruleOf(asked);
        int pegs = asked.pegs();
        HanoiNotation notation = new HanoiNotation(pegs);
        Ends ends = new Ends(asked, notation, Position.allAt(0, disks), Position.allAt(pegs - 1, disks));
        PuzzleSpec spec = ends.spec(Words.of(rule));
        boolean classic = rule == TowerRule.CLASSIC && pegs == 3;
        if (spec.hasOwnPositions() && !classic) {
            throw new BadInputException(
                    "A shortest way between any two positions is known only for the classic rule on 3 pegs, not for "
                            + (pegs > 3 ? pegs + " pegs" : "the " + spec.rule() + " rule")
                            + ". Leave out --start and --goal.");
        }
        Map<SolvingMethod, Supplier<MoveSource>> methods = !classic || spec.hasOwnPositions()
                ? Map.of()
                : Map.of(
                        SolvingMethod.RECURSIVE, () -> new Recursion(disks),
                        SolvingMethod.PEG_PAIRS, () -> new PegPairs(disks),
                        SolvingMethod.ALTERNATING, () -> new Alternation(disks));
        return new Puzzle(
                spec,
                ends.start(),
                ends.goal(),
                solution(spec, rule, ends),
                new HanoiRules(pegs, rule),
                formula(spec, rule, ends),
                notation,
                methods);
    }

    private static TowerRule ruleOf(PuzzleSpec spec) {
        TowerRule rule = Words.parse(TowerRule.class, spec.rule());
        if (spec.pegs() < 3 || spec.pegs() > Position.MAX_PLACES) {
            throw new BadInputException(
                    "Cannot play with " + spec.pegs() + " pegs. Choose from 3 to " + Position.MAX_PLACES + ".");
        }
        if (spec.pegs() > 3 && rule != TowerRule.CLASSIC) {
            throw new BadInputException("The " + Words.of(rule) + " rule is for 3 pegs, not " + spec.pegs()
                    + ". Leave out --pegs or --rule.");
        }
        return rule;
    }

    private static Rule solution(PuzzleSpec spec, TowerRule rule, Ends ends) {
        if (spec.pegs() > 3) {
            return FrameStewartGrammar.tower(spec.size(), spec.pegs());
        }
        ThreePegGrammar grammar = new ThreePegGrammar(rule);
        return spec.hasOwnPositions() ? grammar.between(ends.start(), ends.goal()) : grammar.tower(spec.size(), 0, 2);
    }

    private static Formula formula(PuzzleSpec spec, TowerRule rule, Ends ends) {
        MoveCount count = count(spec);
        if (spec.pegs() > 3) {
            return new Formula(count.of(spec.size()), null, null);
        }
        Function<Position, BigInteger> distance =
                switch (rule) {
                    case CLASSIC -> position -> ClassicFormula.distance(position, ends.goal());
                    case CYCLIC -> CyclicFormula::distanceToGoal;
                    case ADJACENT -> AdjacentFormula::distanceToGoal;
                };
        return spec.hasOwnPositions()
                ? new Formula(distance.apply(ends.start()), distance, null)
                : new Formula(count.of(spec.size()), distance, count.tallies(spec.size()));
    }
}
