package dev.benares.cli;

import dev.benares.core.engine.PuzzleSpec;

import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Groups the puzzles that can be solved. */
@Command(
        name = "solve",
        synopsisSubcommandLabel = "PUZZLE",
        description = "Solve a puzzle: produce, check and store its moves. Continues an unfinished run of the same.",
        subcommands = {
            SolveCommand.OfHanoi.class,
            SolveCommand.OfLegend.class,
            SolveCommand.OfRings.class,
            SolveSlideCommand.class
        },
        footerHeading = "%nExamples:%n",
        footer = {"  benares solve hanoi --disks 20", "  benares solve legend --for 2h"})
final class SolveCommand {
    /** Solves towers. */
    @Command(
            name = "hanoi",
            description = "The Tower of Hanoi.",
            footer = {
                "  benares solve hanoi --disks 36",
                "  benares solve hanoi --disks 1..30 --name sweep",
                "  benares solve hanoi --disks 16 --store rows",
                "  benares solve hanoi --disks 28 --method recursive,peg-pairs,blocks --repeat 5",
                "  benares solve hanoi --disks 20 --rule cyclic",
                "  benares solve hanoi --disks 3 --start '3/2 1/' --goal '2 1/3/'"
            })
    static final class OfHanoi extends SolveAction {
        @Option(
                names = "--disks",
                required = true,
                paramLabel = "N|A..B",
                order = 1,
                description = "From 0 to 64. A range is a sweep: a run for each size.")
        private Sizes disks = new Sizes(0, 0);

        @Mixin
        private TowerOptions tower = new TowerOptions();

        @Override
        Stream<PuzzleSpec> puzzles() {
            return disks.map(tower::spec);
        }
    }

    /** Solves rings. */
    @Command(
            name = "rings",
            description = "The Chinese rings.",
            footer = {
                "  benares solve rings --rings 1..30",
                "  benares solve rings --rings 9 --rule paired",
                "  benares solve rings --rings 5 --start 11010 --goal 00001"
            })
    static final class OfRings extends SolveAction {
        @Option(
                names = "--rings",
                required = true,
                paramLabel = "N|A..B",
                order = 1,
                description = "From 0 to 64. A range is a sweep: a run for each size.")
        private Sizes rings = new Sizes(0, 0);

        @Mixin
        private RingsOptions bar = new RingsOptions();

        @Override
        Stream<PuzzleSpec> puzzles() {
            return rings.map(bar::spec);
        }
    }

    /** Solves the legend. */
    @Command(
            name = "legend",
            description = "The 64 disks of the temple of Benares: 18,446,744,073,709,551,615 moves.",
            footer = {
                "  benares solve legend --for 2h",
                "  benares solve legend --method composed",
                "  benares solve legend --from 2^63-5 --count 10"
            })
    static final class OfLegend extends SolveAction {
        @Override
        Stream<PuzzleSpec> puzzles() {
            return Stream.of(PuzzleSpec.LEGEND);
        }

        @Override
        String nameOfWholeEnumeration() {
            return "legend";
        }
    }
}
