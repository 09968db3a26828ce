package dev.benares.core.puzzle.hanoi;

import dev.benares.core.engine.PuzzleSpec;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A whole tower that goes to another peg of a one-way ring of four, under any names. docs/ring.md has its theorem.
 *
 * @param pegs in the ring's order, from the start
 * @param steps how many pegs on the goal is: 1, 2 or 3
 */
record FourPegRing(List<Integer> pegs, int steps) {
    static final int PEGS = 4;

    /** Empty for any other puzzle. The spec's positions must be spelled out. */
    static Optional<FourPegRing> of(Arcs arcs, PuzzleSpec spec) {
        if (arcs.pegs() != PEGS || Long.bitCount(arcs.bits()) != PEGS || !arcs.joinAllPegs()) {
            return Optional.empty();
        }
        List<String> names =
                IntStream.range(0, PEGS).mapToObj(HanoiMove::pegName).toList();
        int start = names.indexOf(HanoiNotation.brief(spec.start(), 0));
        int goal = names.indexOf(HanoiNotation.brief(spec.goal(), PEGS - 1));
        if (start < 0 || goal < 0 || start == goal) {
            return Optional.empty();
        }
        List<Integer> pegs =
                Stream.iterate(start, peg -> next(arcs, peg)).limit(PEGS).toList();
        return Optional.of(new FourPegRing(pegs, pegs.indexOf(goal)));
    }

    private static int next(Arcs arcs, int peg) {
        return IntStream.range(0, PEGS)
                .filter(to -> arcs.allows(peg, to))
                .findFirst()
                .orElseThrow();
    }
}
