package dev.benares.report.text;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Sweep;
import java.math.BigInteger;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** A sequence as the OEIS takes it: one puzzle, a line for each size, and no size left out. */
public final class BFile {
    private static final String ADVICE = " Name one sweep, as in 'benares runs NAME --format bfile'.";

    private BFile() {}

    public static String of(List<Run> runs) {
        List<Run> finished = runs.stream().filter(Sweep::isTerm).toList();
        // With no pieces there is no start or goal to tell puzzles apart by.
        long puzzles = finished.stream()
                .filter(run -> run.plan().puzzle().size() > 0)
                .map(Sweep::puzzleOf)
                .distinct()
                .count();
        if (puzzles > 1) {
            throw new BadInputException(
                    "These runs are of " + puzzles + " different puzzles, and a b-file is of one." + ADVICE);
        }
        SortedMap<Integer, BigInteger> terms = new TreeMap<>();
        for (Run run : finished) {
            int size = run.plan().puzzle().size();
            if (!terms.computeIfAbsent(size, unused -> run.measured()).equals(run.measured())) {
                throw new BadInputException("Two runs of size " + size + " measured " + terms.get(size) + " and "
                        + run.measured() + "." + ADVICE);
            }
        }
        StringBuilder text = new StringBuilder();
        terms.forEach((size, term) -> {
            if (size > terms.firstKey() && !terms.containsKey(size - 1)) {
                throw new BadInputException(
                        "Size " + (size - 1)
                                + " has no finished run, and a b-file has no gaps. Solve it, or choose the runs on one side of it.");
            }
            text.append(size).append(' ').append(term).append('\n');
        });
        return text.toString();
    }
}
