package dev.benares.cli;

import dev.benares.core.engine.PuzzleSpec;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Chooses one tower. */
final class OneTower {
    @Option(names = "--disks", required = true, paramLabel = "N", order = 1, description = "The number of disks.")
    private int disks;

    @Mixin
    private TowerOptions options = new TowerOptions();

    PuzzleSpec spec() {
        return options.spec(disks);
    }
}
