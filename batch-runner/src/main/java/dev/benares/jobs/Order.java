package dev.benares.jobs;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.search.CensusPlan;
import dev.benares.report.runs.Figures;
import dev.benares.report.runs.RunPlan;
import dev.benares.report.runs.StoreMode;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.benares.database.Location;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;

/**
 * What a solve's command line asks for.
 *
 * @param boards those of a sliding run
 * @param anew whether to start new runs even where their twins are unfinished
 */
public record Order(List<RunPlan> plans, List<BoardTask> boards, boolean anew, WorkOptions options) {
    /** Refuses a census that cannot fit this process's heap, with the estimate. */
    public static void checkMemory(CensusPlan census) {
        BigInteger heap = BigInteger.valueOf(Runtime.getRuntime().maxMemory()).min(ONE.shiftLeft(34));
        if (census.bytesNeeded().compareTo(heap) > 0) {
            throw new BadInputException(
                    "A census of " + Figures.approximate(new BigDecimal(census.positions())) + " positions needs about "
                            + Figures.bytes(census.bytesNeeded()) + " of memory, and has " + Figures.bytes(heap)
                            + ". Choose a smaller puzzle, or allow more, up to 16 GiB, as in JAVA_OPTS=-Xmx8g.");
        }
    }
    /** Refuses rows that cannot fit the disk. */
    public void checkRoom(Location database) {
        BigInteger rows = plans.stream()
                .filter(plan -> plan.store() == StoreMode.ROWS)
                .map(RunPlan::predicted)
                .reduce(ZERO, BigInteger::add);
        Shift.checkRoom(database, rows, options);
    }
}
