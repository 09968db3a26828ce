package dev.benares.runner.cli.input;

import dev.benares.core.engine.PuzzleSpec;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Chooses one bar of rings. */
public final class OneBar {
    @Option(names = "--rings", required = true, paramLabel = "N", order = 1, description = "The number of rings.")
    private int rings;

    @Mixin
    private RingsOptions options = new RingsOptions();

    public PuzzleSpec spec() {
        return options.spec(rings);
    }
}
