package dev.benares.cli;

import dev.benares.core.puzzle.slide.Box;
import dev.benares.core.search.CensusPlan;
import dev.benares.core.puzzle.Families;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.report.runs.RunPlan;
import dev.benares.core.puzzle.slide.Shape;
import dev.benares.core.puzzle.slide.Sliding;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.report.runs.StoreMode;

import static java.math.BigInteger.ONE;

import dev.benares.jobs.Order;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Groups the puzzles whose positions can be counted. */
@Command(
        name = "census",
        synopsisSubcommandLabel = "PUZZLE",
        description = "Find every position by a breadth-first search from the goal, and compare with the formulas.",
        subcommands = {CensusCommand.OfSlide.class, CensusCommand.OfHanoi.class, CensusCommand.OfRings.class},
        footerHeading = "%nExamples:%n",
        footer = {"  benares census slide --shape 3x3", "  benares census hanoi --disks 12 --pegs 4"})
final class CensusCommand {
    /** What the three share. */
    abstract static class CensusAction extends OrderAction {
        abstract PuzzleSpec puzzle();

        @Override
        final Order order(@Nullable String name, boolean anew) {
            CensusPlan census = Families.of(puzzle()).census(puzzle());
            Order.checkMemory(census);
            census.checkDepths();
            RunPlan plan = new RunPlan(
                    name,
                    puzzle(),
                    SolvingMethod.CENSUS,
                    StoreMode.COUNTS,
                    false,
                    new MoveRange(ONE, census.positions()),
                    true,
                    null);
            return new Order(List.of(plan), List.of(), anew, options());
        }
    }

    /** Counts boards. */
    @Command(
            name = "slide",
            description = "A sliding box, from the goal with its blank last.",
            footer = "  benares census slide --shape 3x3 --walls 2-5")
    static final class OfSlide extends CensusAction {
        @Option(
                names = "--shape",
                required = true,
                paramLabel = "RxC|LxRxC",
                order = 1,
                description = "Such as 3x3 or 2x2x2.")
        private String shape = "";

        @Option(
                names = "--walls",
                paramLabel = "W",
                order = 2,
                description = "Pairs of cells, numbered from 1 in reading order: 2-5,5-6.")
        private String walls = "";

        @Override
        PuzzleSpec puzzle() {
            return Sliding.spec(Box.of(Shape.parse(shape), walls), null);
        }
    }

    /** Counts towers. */
    @Command(
            name = "hanoi",
            description = "The classic Tower of Hanoi.",
            footer = "  benares census hanoi --disks 12 --pegs 4")
    static final class OfHanoi extends CensusAction {
        @Option(
                names = "--disks",
                required = true,
                paramLabel = "N",
                order = 1,
                description = "As many as fit in memory.")
        private int disks;

        @Option(names = "--pegs", paramLabel = "P", order = 2, description = "3 (default) or 4.")
        private int pegs = 3;

        @Override
        PuzzleSpec puzzle() {
            return new PuzzleSpec("hanoi", disks, "classic", pegs, null, null);
        }
    }

    /** Counts bars. */
    @Command(
            name = "rings",
            description = "The Chinese rings, one ring a step.",
            footer = "  benares census rings --rings 12")
    static final class OfRings extends CensusAction {
        @Option(names = "--rings", required = true, paramLabel = "N", order = 1, description = "From 0 to 20.")
        private int rings;

        @Override
        PuzzleSpec puzzle() {
            return new PuzzleSpec("rings", rings, "single", 0, null, null);
        }
    }
}
