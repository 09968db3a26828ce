package dev.benares.runner.app;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Position;
import dev.benares.core.moves.Words;
import dev.benares.core.options.Request;
import dev.benares.core.options.Values;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.SizedFamily;
import dev.benares.core.puzzle.Usage;
import dev.benares.core.puzzle.Verb;
import dev.benares.core.runs.Figures;
import dev.benares.runner.kind.moves.MovesTask;
import java.math.BigInteger;

/** Adds up the runs that a study's tables ask for, without making any, and refuses too many. */
final class StudySize {
    /** The plans of all of them are held in memory. Every tower on four pegs, to three goals and with an open end, is within it. */
    private static final BigInteger MOST_RUNS = BigInteger.valueOf(200_000);

    private BigInteger runs = BigInteger.ZERO;

    void add(Request request) {
        runs = runs.add(runsOf(request));
        if (runs.compareTo(MOST_RUNS) > 0) {
            throw new BadInputException("With this table the study asks for " + Figures.count(runs)
                    + " runs, and the limit is " + Figures.count(MOST_RUNS) + ". An open end counts up to size "
                    + Position.MAX_PIECES + ". Ask for fewer, or split the study into several files.");
        }
    }

    private static BigInteger runsOf(Request request) {
        Verb verb = Words.parse(Verb.class, request.command());
        Usage usage = Families.usage(verb, request.puzzle());
        Values values = request.values().with(usage.preset());
        // All the sliding boards of a table are solved in one run.
        return verb == Verb.SOLVE && !(usage.family() instanceof SizedFamily)
                ? BigInteger.ONE
                : BigInteger.valueOf(usage.family().puzzleCount(values))
                        .multiply(BigInteger.valueOf(MovesTask.runsOfEach(values)));
    }
}
