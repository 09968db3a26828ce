package dev.benares.runner.cli.input;

import dev.benares.core.engine.PuzzleSpec;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Chooses one tower. */
public final class OneTower {
    @Option(names = "--disks", required = true, paramLabel = "N", order = 1, description = "The number of disks.")
    private int disks;

    @Mixin
    private TowerOptions options = new TowerOptions();

    public PuzzleSpec spec() {
        return options.spec(disks);
    }
}
