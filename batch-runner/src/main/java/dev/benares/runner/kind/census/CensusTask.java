package dev.benares.runner.kind.census;

import static java.math.BigInteger.ONE;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.Families;
import dev.benares.core.search.CensusPlan;
import dev.benares.report.runs.Basis;
import dev.benares.report.runs.Figures;
import dev.benares.report.runs.RunPlan;
import dev.benares.report.runs.StoreMode;
import dev.benares.runner.kind.Task;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A puzzle whose positions are to be counted. */
public record CensusTask(PuzzleSpec puzzle) implements Task {
    @Override
    public List<RunPlan> plans(@Nullable String name, Function<PuzzleSpec, Puzzle> puzzles) {
        CensusPlan census = Families.of(puzzle).census(puzzle);
        checkMemory(census);
        census.checkDepths();
        return List.of(RunPlan.whole(
                name, CensusKind.LABEL, puzzle, "census", StoreMode.COUNTS, census.positions(), Basis.FORMULA, null));
    }

    /** Refuses a census that cannot fit this process's heap, with the estimate. */
    static void checkMemory(CensusPlan census) {
        BigInteger heap = BigInteger.valueOf(Runtime.getRuntime().maxMemory()).min(ONE.shiftLeft(34));
        if (census.bytesNeeded().compareTo(heap) > 0) {
            throw new BadInputException(
                    "A census of " + Figures.approximate(new BigDecimal(census.positions())) + " positions needs about "
                            + Figures.bytes(census.bytesNeeded()) + " of memory, and has " + Figures.bytes(heap)
                            + ". Choose a smaller puzzle, or allow more, up to 16 GiB, as in JAVA_OPTS=-Xmx8g.");
        }
    }
}
