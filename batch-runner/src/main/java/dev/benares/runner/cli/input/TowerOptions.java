package dev.benares.runner.cli.input;

import dev.benares.core.engine.PuzzleSpec;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Chooses a tower, apart from its size. */
public final class TowerOptions {
    @Option(names = "--pegs", paramLabel = "P", order = 2, description = "From 3 (default) to 8.")
    private int pegs = 3;

    @Option(
            names = "--rule",
            paramLabel = "RULE",
            order = 3,
            description = "classic (default), cyclic (A to B to C to A) or adjacent (never between A and C).")
    private String rule = "classic";

    @Option(
            names = "--start",
            paramLabel = "POS",
            order = 4,
            description = "Pegs parted by /, disks from bottom to top: '3 2/1/'. Default: all on A.")
    private @Nullable String start;

    @Option(
            names = "--goal",
            paramLabel = "POS",
            order = 5,
            description = "Likewise, or a peg's letter. Default: all on the last peg.")
    private @Nullable String goal;

    public PuzzleSpec spec(int disks) {
        return new PuzzleSpec("hanoi", disks, rule, pegs, start, goal);
    }
}
