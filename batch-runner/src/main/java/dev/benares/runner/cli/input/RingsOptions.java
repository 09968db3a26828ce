package dev.benares.runner.cli.input;

import dev.benares.core.engine.PuzzleSpec;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Chooses a bar of rings, apart from its size. */
public final class RingsOptions {
    @Option(
            names = "--rule",
            paramLabel = "RULE",
            order = 3,
            description = "single (default), or paired: rings 1 and 2 may move as one.")
    private String rule = "single";

    @Option(
            names = "--start",
            paramLabel = "POS",
            order = 4,
            description = "Ring 1 first, 1 for on: 11010. Default: all on.")
    private @Nullable String start;

    @Option(names = "--goal", paramLabel = "POS", order = 5, description = "Likewise. Default: all off.")
    private @Nullable String goal;

    /** Each rule, as a function of the size. */
    public List<IntFunction<PuzzleSpec>> variants() {
        return Arrays.stream(rule.split(",", -1))
                .map(String::strip)
                .distinct()
                .<IntFunction<PuzzleSpec>>map(word -> rings -> new PuzzleSpec("rings", rings, word, 0, start, goal))
                .toList();
    }

    public PuzzleSpec spec(int rings) {
        return new PuzzleSpec("rings", rings, rule, 0, start, goal);
    }

    public boolean hasStart() {
        return start != null;
    }

    public boolean hasGoal() {
        return goal != null;
    }
}
