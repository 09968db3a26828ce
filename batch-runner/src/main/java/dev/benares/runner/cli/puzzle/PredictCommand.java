package dev.benares.runner.cli.puzzle;

import dev.benares.runner.cli.input.RingsOptions;
import dev.benares.runner.cli.input.Sizes;
import dev.benares.runner.cli.input.TowerOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Groups the puzzles that can be predicted. */
@Command(
        name = "predict",
        synopsisSubcommandLabel = "PUZZLE",
        description = "Say by formula how many moves a puzzle takes, and how long. Needs no database.",
        subcommands = {PredictCommand.OfHanoi.class, PredictCommand.OfRings.class},
        footerHeading = "%nExamples:%n",
        footer = {"  benares predict hanoi --disks 64", "  benares predict rings --rings 1..9"})
public final class PredictCommand {
    /** Predicts towers. */
    @Command(
            name = "hanoi",
            description = "The Tower of Hanoi.",
            footer = {"  benares predict hanoi --disks 64 --rate 1e10", "  benares predict hanoi --disks 1..10 --pegs 4"
            })
    static final class OfHanoi extends PredictAction {
        @Option(
                names = "--disks",
                required = true,
                paramLabel = "N|A..B,…",
                order = 1,
                description = "From 0 to 100,000.")
        private Sizes disks = Sizes.of(0);

        @Mixin
        private TowerOptions tower = new TowerOptions();

        @Override
        public Integer call() {
            return predict(disks, "disks", tower.variants());
        }
    }

    /** Predicts rings. */
    @Command(
            name = "rings",
            description = "The Chinese rings.",
            footer = "  benares predict rings --rings 9 --rule paired")
    static final class OfRings extends PredictAction {
        @Option(
                names = "--rings",
                required = true,
                paramLabel = "N|A..B,…",
                order = 1,
                description = "From 0 to 100,000.")
        private Sizes rings = Sizes.of(0);

        @Mixin
        private RingsOptions bar = new RingsOptions();

        @Override
        public Integer call() {
            return predict(rings, "rings", bar.variants());
        }

        @Override
        boolean hasStages() {
            return true;
        }
    }
}
