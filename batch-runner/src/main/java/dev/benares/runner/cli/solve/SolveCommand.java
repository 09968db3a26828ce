package dev.benares.runner.cli.solve;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.runner.cli.RequestCommand;
import dev.benares.runner.cli.input.EnumerationFlags;
import dev.benares.runner.cli.input.RingsOptions;
import dev.benares.runner.cli.input.Sizes;
import dev.benares.runner.cli.input.TowerOptions;
import dev.benares.runner.kind.Task;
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
public final class SolveCommand {
    /** Solves towers. */
    @Command(
            name = "hanoi",
            description = "The Tower of Hanoi.",
            footer = {
                "  benares solve hanoi --disks 36",
                "  benares solve hanoi --disks 1..30 --name sweep",
                "  benares solve hanoi --disks 16 --store rows",
                "  benares solve hanoi --disks 28 --method recursive,peg-pairs,blocks --repeat 5",
                "  benares solve hanoi --disks 4,8,12 --rule classic,cyclic,adjacent",
                "  benares solve hanoi --disks 1..20 --pegs 3..5",
                "  benares solve hanoi --disks 9 --arcs A-B,B-C,CD,DA",
                "  benares solve hanoi --disks 1..30 --pegs 4 --rule cyclic --method composed --predict '2*a(n-1)'",
                "  benares solve hanoi --disks 3 --start '3/2 1/' --goal '2 1/3/'"
            })
    static final class OfHanoi extends RequestCommand {
        @Option(
                names = "--disks",
                required = true,
                paramLabel = "N|A..B,…",
                order = 1,
                description = "From 0 to 64. A range or a list is a sweep: a run for each size.")
        private Sizes disks = Sizes.of(0);

        @Mixin
        private TowerOptions tower = new TowerOptions();

        @Option(
                names = "--search",
                order = 6,
                description = "Search for a shortest solution even where one is built in.")
        private boolean search;

        @Mixin
        private EnumerationFlags enumeration = new EnumerationFlags();

        @Override
        protected Task task() {
            return enumeration.task(
                    tower.variants().stream()
                            .flatMap(disks::map)
                            .map(spec -> search ? spec.searched() : spec)
                            .map(this::checked),
                    null);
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
    static final class OfRings extends RequestCommand {
        @Option(
                names = "--rings",
                required = true,
                paramLabel = "N|A..B,…",
                order = 1,
                description = "From 0 to 64. A range or a list is a sweep: a run for each size.")
        private Sizes rings = Sizes.of(0);

        @Mixin
        private RingsOptions bar = new RingsOptions();

        @Mixin
        private EnumerationFlags enumeration = new EnumerationFlags();

        @Override
        protected Task task() {
            return enumeration.task(bar.variants().stream().flatMap(rings::map).map(this::checked), null);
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
    static final class OfLegend extends RequestCommand {
        @Mixin
        private EnumerationFlags enumeration = new EnumerationFlags();

        @Override
        protected Task task() {
            return enumeration.task(Stream.of(PuzzleSpec.LEGEND), "legend");
        }
    }
}
