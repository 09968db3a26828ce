package dev.benares.core.puzzle.hanoi;

import static java.math.BigInteger.ONE;

import dev.benares.core.grammar.Production;
import dev.benares.core.grammar.Productions;
import java.math.BigInteger;
import java.util.List;

/**
 * Parks some disks on a spare peg, moves the rest without that peg, and brings the parked ones after. Where choices
 * tie it parks the fewest disks, on the lowest spare peg; stored runs depend on that.
 */
final class FrameStewartGrammar {
    private final Productions<List<Integer>> book = new Productions<>();

    /** By pegs and disks: the fewest moves, found by trying every split, and the split that gives them. */
    private final BigInteger[][] fewest;

    private final int[][] parked;

    private FrameStewartGrammar(int disks, int pegs) {
        fewest = new BigInteger[pegs + 1][disks + 1];
        parked = new int[pegs + 1][disks + 1];
        for (int usable = 3; usable <= pegs; usable++) {
            for (int height = 1; height <= disks; height++) {
                chooseSplit(usable, height);
            }
        }
    }

    static Production tower(int disks, int pegs) {
        return disks == 0
                ? Production.NOTHING
                : new FrameStewartGrammar(disks, pegs).tower(disks, 0, pegs - 1, (1 << (pegs - 1)) - 2);
    }

    private void chooseSplit(int pegs, int disks) {
        fewest[pegs][disks] = ONE;
        int first = pegs == 3 ? Math.max(1, disks - 1) : 1;
        for (int split = first; split < disks; split++) {
            BigInteger moves = fewest[pegs][split].shiftLeft(1).add(pegs == 3 ? ONE : fewest[pegs - 1][disks - split]);
            if (split == first || moves.compareTo(fewest[pegs][disks]) < 0) {
                fewest[pegs][disks] = moves;
                parked[pegs][disks] = split;
            }
        }
    }

    /** {@code spares} has a bit for each other peg that may be used. */
    private Production tower(int disks, int from, int to, int spares) {
        if (disks == 1) {
            return Production.move(HanoiMove.of(from, to));
        }
        int split = parked[Integer.bitCount(spares) + 2][disks];
        int park = Integer.numberOfTrailingZeros(spares);
        int others = spares ^ (1 << park);
        return book.production(
                List.of(disks, from, to, spares),
                () -> Production.of(
                        tower(split, from, park, others | (1 << to)),
                        tower(disks - split, from, to, others),
                        tower(split, park, to, others | (1 << from))));
    }
}
