package dev.benares.runner.kind.census;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Values;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.PuzzleFamily;
import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.StoreMode;
import dev.benares.core.runs.Workload;
import dev.benares.core.search.breadth.CensusPlan;
import dev.benares.runner.kind.OpenEnd;
import dev.benares.runner.kind.Task;
import dev.benares.runner.settings.SearchRoom;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Puzzles whose positions are to be counted.
 *
 * @param room what each must fit; null where one that does not is over its budget, and no mistake
 */
public record CensusTask(List<PuzzleSpec> specs, @Nullable SearchRoom room, OpenEnd openEnd) implements Task {
    /** Checks each puzzle as it comes, so that an absurd sweep is refused at its first impossible size. */
    public static CensusTask of(PuzzleFamily family, Values values, @Nullable SearchRoom given) {
        OpenEnd openEnd = OpenEnd.of(family, values);
        SearchRoom room = openEnd.variants().isEmpty() ? given : null;
        return new CensusTask(
                family.specs(OpenEnd.closed(family, values))
                        .filter(spec -> family.size()
                                        .checking(() -> checked(spec, room))
                                        .positions()
                                        .signum()
                                > 0)
                        .distinct()
                        .toList(),
                room,
                openEnd);
    }

    @Override
    public boolean isOpenEnded() {
        return !openEnd.variants().isEmpty();
    }

    @Override
    public List<RunPlan> after(RunPlan last, Function<PuzzleSpec, Puzzle> puzzles) {
        return openEnd.after(
                last.puzzle(), spec -> new CensusTask(List.of(spec), room, openEnd).plans(last.name(), puzzles));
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
    private static CensusPlan checked(PuzzleSpec spec, @Nullable SearchRoom room) {
        CensusPlan census = Families.of(spec).census(spec);
        Optional.ofNullable(room)
                .flatMap(given -> shortage(census, given.bytes()))
                .ifPresent(reason -> {
                    throw new BadInputException(reason);
                });
        census.checkDepths();
        return census;
    }

    /** Why it does not fit so many bytes, if it does not. */
    static Optional<String> shortage(CensusPlan census, long memory) {
        if (census.bytes().compareTo(CensusPlan.MOST_BYTES.min(BigInteger.valueOf(memory))) <= 0) {
            return Optional.empty();
        }
        BigInteger installed = BigInteger.valueOf(SearchRoom.installedBytes());
        String needs = "A census of " + Figures.approximate(new BigDecimal(census.positions())) + " positions needs "
                + Figures.bytes(census.bytes()) + " of memory";
        boolean couldFit =
                census.bytes().compareTo(CensusPlan.MOST_BYTES.min(installed.subtract(installed.shiftRight(3)))) < 0;
        return Optional.of(
                couldFit
                        ? needs + ", and may use " + Figures.bytes(BigInteger.valueOf(memory))
                                + ". Allow more with BENARES_SEARCH_MEMORY="
                                + (census.bytes().shiftRight(20).intValue() + 1) + "m."
                        : needs + ", and this machine has " + Figures.bytes(installed) + ". Choose a smaller puzzle.");
    }
}
