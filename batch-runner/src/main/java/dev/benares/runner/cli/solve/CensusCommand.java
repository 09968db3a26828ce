package dev.benares.runner.cli.solve;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.puzzle.slide.Box;
import dev.benares.core.puzzle.slide.Shape;
import dev.benares.core.puzzle.slide.Sliding;
import dev.benares.runner.cli.RequestCommand;
import dev.benares.runner.cli.input.Sizes;
import dev.benares.runner.cli.input.TowerOptions;
import dev.benares.runner.kind.SearchRoom;
import dev.benares.runner.kind.Task;
import dev.benares.runner.kind.census.CensusTask;
import java.util.Arrays;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Groups the puzzles whose positions can be counted. */
@Command(
        name = "census",
        synopsisSubcommandLabel = "PUZZLE",
        description = "Find every position by a breadth-first search from the goal, and compare with the formulas.",
        subcommands = {CensusCommand.OfSlide.class, CensusCommand.OfHanoi.class, CensusCommand.OfRings.class},
        footerHeading = "%nExamples:%n",
        footer = {"  benares census slide --shape 3x3", "  benares census hanoi --disks 12 --pegs 4"})
public final class CensusCommand {
    /** Checks each as it comes, so that an absurd sweep is refused at its first impossible size. */
    private static Task sweep(Stream<PuzzleSpec> specs, SearchRoom room) {
        return new CensusTask(
                specs.filter(spec -> CensusTask.checked(spec, room).positions().signum() > 0)
                        .distinct()
                        .toList(),
                room);
    }

    /** Counts boards. */
    @Command(
            name = "slide",
            description = "A sliding box, from the goal with its blank last.",
            footer = "  benares census slide --shape 3x3 --walls 2-5")
    static final class OfSlide extends RequestCommand {
        @Option(
                names = "--shape",
                required = true,
                paramLabel = "RxC|LxRxC",
                order = 1,
                description = "Such as 3x3 or 2x2x2, or a list: 2x3,2x4.")
        private String shape = "";

        @Option(
                names = "--walls",
                paramLabel = "W",
                order = 2,
                description = "Pairs of cells, numbered from 1 in reading order: 2-5,5-6.")
        private String walls = "";

        @Override
        protected Task task() {
            return sweep(
                    Arrays.stream(shape.split(",", -1)).map(one -> Sliding.spec(Box.of(Shape.parse(one), walls), null)),
                    root().searchRoom());
        }
    }

    /** Counts towers. */
    @Command(
            name = "hanoi",
            description = "A tower on any arcs that lead from every peg to every other.",
            footer = "  benares census hanoi --disks 12 --pegs 4")
    static final class OfHanoi extends RequestCommand {
        @Option(
                names = "--disks",
                required = true,
                paramLabel = "SIZES",
                order = 1,
                description = "As many as fit in memory; or a sweep, 1..12.")
        private Sizes disks = Sizes.of(0);

        @Mixin
        private TowerOptions.Graph tower = new TowerOptions.Graph();

        @Override
        protected Task task() {
            return sweep(new TowerOptions(tower).variants().stream().flatMap(disks::map), root().searchRoom());
        }
    }

    /** Counts bars. */
    @Command(
            name = "rings",
            description = "The Chinese rings, one ring a step.",
            footer = "  benares census rings --rings 12")
    static final class OfRings extends RequestCommand {
        @Option(
                names = "--rings",
                required = true,
                paramLabel = "SIZES",
                order = 1,
                description = "From 0 to 20; or a sweep, 1..12.")
        private Sizes rings = Sizes.of(0);

        @Override
        protected Task task() {
            return sweep(
                    rings.map(size -> new PuzzleSpec("rings", size, "single", 0, null, null)), root().searchRoom());
        }
    }
}
