package dev.benares.runner.kind.census;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.Families;
import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.StoreMode;
import dev.benares.core.runs.Workload;
import dev.benares.core.search.breadth.CensusPlan;
import dev.benares.runner.kind.Task;
import dev.benares.runner.settings.SearchRoom;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puzzles whose positions are to be counted. */
public record CensusTask(List<PuzzleSpec> specs, SearchRoom room) implements Task {
    /** Checks each puzzle as it comes, so that an absurd sweep is refused at its first impossible size. */
    public static CensusTask of(Stream<PuzzleSpec> specs, SearchRoom room) {
        return new CensusTask(
                specs.filter(spec -> checked(spec, room).positions().signum() > 0)
                        .distinct()
                        .toList(),
                room);
    }

    @Override
    public List<RunPlan> plans(@Nullable String name, Function<PuzzleSpec, Puzzle> puzzles) {
        return specs.stream()
                .map(spec -> RunPlan.whole(
                        name,
                        CensusKind.LABEL,
                        spec,
                        "census",
                        StoreMode.COUNTS,
                        checked(spec, room).positions(),
                        Basis.FORMULA,
                        Workload.UNITS))
                .toList();
    }

    /** Refuses a census that cannot be taken here. */
    private static CensusPlan checked(PuzzleSpec spec, SearchRoom room) {
        CensusPlan census = Families.of(spec).census(spec);
        checkMemory(census, room);
        census.checkDepths();
        return census;
    }

    static void checkMemory(CensusPlan census, SearchRoom room) {
        if (census.bytes().compareTo(CensusPlan.MOST_BYTES.min(BigInteger.valueOf(room.bytes()))) <= 0) {
            return;
        }
        BigInteger installed = BigInteger.valueOf(SearchRoom.installedBytes());
        String needs = "A census of " + Figures.approximate(new BigDecimal(census.positions())) + " positions needs "
                + Figures.bytes(census.bytes()) + " of memory";
        boolean couldFit =
                census.bytes().compareTo(CensusPlan.MOST_BYTES.min(installed.subtract(installed.shiftRight(3)))) < 0;
        throw new BadInputException(
                couldFit
                        ? needs + ", and may use " + Figures.bytes(BigInteger.valueOf(room.bytes()))
                                + ". Allow more with BENARES_SEARCH_MEMORY="
                                + (census.bytes().shiftRight(20).intValue() + 1) + "m."
                        : needs + ", and this machine has " + Figures.bytes(installed) + ". Choose a smaller puzzle.");
    }
}
