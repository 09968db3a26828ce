package dev.benares.core.puzzle.hanoi;

import dev.benares.core.engine.Ends;
import dev.benares.core.engine.Formula;
import dev.benares.core.engine.MoveCount;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.core.grading.Grader;
import dev.benares.core.grammar.MoveSource;
import dev.benares.core.grammar.Production;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Position;
import dev.benares.core.moves.Words;
import dev.benares.core.puzzle.PuzzleFamily;
import dev.benares.core.search.CensusPlan;
import java.math.BigInteger;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The Tower of Hanoi. */
public final class Hanoi implements PuzzleFamily {
    @Override
    public String name() {
        return "hanoi";
    }

    @Override
    public String title(PuzzleSpec spec) {
        return "Tower of Hanoi, " + (spec.pegs() > 3 ? spec.pegs() + " pegs" : spec.rule() + " rule");
    }

    @Override
    public String pieceNoun() {
        return "disk";
    }

    @Override
    public void check(PuzzleSpec spec) {
        ruleOf(spec);
    }

    @Override
    public CensusPlan census(PuzzleSpec spec) {
        if (spec.pegs() != 3 && spec.pegs() != 4) {
            throw new BadInputException("Cannot take a census with " + spec.pegs() + " pegs. Choose 3 or 4.");
        }
        int disks = CensusPlan.checkedSize(spec.size());
        BigInteger positions = BigInteger.valueOf(spec.pegs()).pow(disks);
        return new CensusPlan(
                disks,
                positions,
                positions,
                count(spec).of(disks),
                spec.pegs() == 3,
                () -> new TowerSpace(disks, spec.pegs()));
    }

    @Override
    public MoveCount count(PuzzleSpec spec) {
        return switch (ruleOf(spec)) {
            case CLASSIC -> spec.pegs() == 3 ? ClassicFormula.COUNT : FrameStewartFormula.count(spec.pegs());
            case CYCLIC -> CyclicFormula.COUNT;
            case ADJACENT -> AdjacentFormula.COUNT;
        };
    }

    /**
     * Grades a tower's moves.
     *
     * @param anyPeg whether the tower may end on any peg but its first
     * @param pegsFrom the number of the first peg, or null to find it out
     */
    public static Grader grader(Puzzle puzzle, boolean anyPeg, @Nullable Integer pegsFrom) {
        return new TowerGrader(puzzle, anyPeg, pegsFrom);
    }

    @Override
    public Puzzle puzzle(PuzzleSpec asked) {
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
                new HanoiLegality(pegs, rule),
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

    private static Production solution(PuzzleSpec spec, TowerRule rule, Ends ends) {
        if (spec.pegs() > 3) {
            return FrameStewartGrammar.tower(spec.size(), spec.pegs());
        }
        ThreePegGrammar grammar = new ThreePegGrammar(rule);
        return spec.hasOwnPositions() ? grammar.between(ends.start(), ends.goal()) : grammar.tower(spec.size(), 0, 2);
    }

    private Formula formula(PuzzleSpec spec, TowerRule rule, Ends ends) {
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
