package dev.benares.core.puzzle.hanoi;

import dev.benares.core.engine.Ends;
import dev.benares.core.engine.Formula;
import dev.benares.core.engine.MoveCount;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.core.grammar.MoveSource;
import dev.benares.core.grammar.Production;
import dev.benares.core.moves.Position;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Which towers have a built-in solution, and the grammar and the formula of each. A spec's positions must be spelled out. */
final class BuiltInTowers {
    record Solved(Production solution, Formula formula, Map<SolvingMethod, Supplier<MoveSource>> methods) {}

    private BuiltInTowers() {}

    static boolean include(Arcs arcs, PuzzleSpec spec) {
        return arcs.equals(TowerRule.CLASSIC.on(3)) || hasCount(arcs, spec);
    }

    /** Whether {@link #count} is the count between the spec's own start and goal. */
    static boolean hasCount(Arcs arcs, PuzzleSpec spec) {
        return spec.hasOwnPositions()
                ? FourPegRing.of(arcs, spec).isPresent()
                : count(arcs, spec).isPresent();
    }

    /** On the ring of four pegs it is for the spec's start and goal, and elsewhere for the usual ones. */
    static Optional<MoveCount> count(Arcs arcs, PuzzleSpec spec) {
        return FourPegRing.of(arcs, spec)
                .map(ring -> FourPegRingFormula.count(ring.steps()))
                .or(() -> TowerRule.of(arcs).map(rule -> switch (rule) {
                    case CLASSIC -> arcs.pegs() == 3 ? ClassicFormula.COUNT : FrameStewartFormula.count(arcs.pegs());
                    case CYCLIC -> arcs.pegs() == 3 ? CyclicFormula.COUNT : null;
                    case ADJACENT -> arcs.pegs() == 3 ? AdjacentFormula.COUNT : null;
                    case STAR -> null;
                }));
    }

    static Solved solve(Arcs arcs, PuzzleSpec spec, Ends ends) {
        int disks = spec.size();
        MoveCount count = count(arcs, spec).orElseThrow();
        if (arcs.pegs() == 3) {
            return onThreePegs(arcs, spec, ends, count);
        }
        return FourPegRing.of(arcs, spec)
                .map(ring -> new Solved(
                        FourPegRingGrammar.tower(disks, ring),
                        new Formula(count.of(disks), null, count.tallies(disks)),
                        Map.of()))
                .orElseGet(() -> new Solved(
                        FrameStewartGrammar.tower(disks, arcs.pegs()),
                        new Formula(count.of(disks), null, null),
                        Map.of()));
    }

    private static Solved onThreePegs(Arcs arcs, PuzzleSpec spec, Ends ends, MoveCount count) {
        int disks = spec.size();
        TowerRule rule = TowerRule.of(arcs).orElseThrow();
        ThreePegGrammar grammar = new ThreePegGrammar(arcs);
        Function<Position, BigInteger> distance =
                switch (rule) {
                    case CLASSIC -> position -> ClassicFormula.distance(position, ends.goal());
                    case CYCLIC -> CyclicFormula::distanceToGoal;
                    case ADJACENT -> AdjacentFormula::distanceToGoal;
                    case STAR -> throw new IllegalArgumentException("The star has no formula");
                };
        if (spec.hasOwnPositions()) {
            return new Solved(
                    grammar.between(ends.start(), ends.goal()),
                    new Formula(distance.apply(ends.start()), distance, null),
                    Map.of());
        }
        return new Solved(
                grammar.tower(disks, 0, 2),
                new Formula(count.of(disks), distance, count.tallies(disks)),
                rule != TowerRule.CLASSIC
                        ? Map.of()
                        : Map.of(
                                SolvingMethod.RECURSIVE,
                                () -> new Recursion(disks),
                                SolvingMethod.PEG_PAIRS,
                                () -> new PegPairs(disks),
                                SolvingMethod.ALTERNATING,
                                () -> new Alternation(disks)));
    }
}
