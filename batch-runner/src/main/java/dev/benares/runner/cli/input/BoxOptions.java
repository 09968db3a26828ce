package dev.benares.runner.cli.input;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.puzzle.slide.Shape;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Chooses a box for sliding boards, and their goal. */
public final class BoxOptions {
    @Option(
            names = "--shape",
            paramLabel = "RxC|LxRxC",
            order = 3,
            description = "Rows and columns, or layers too. A board that shows its own needs none.")
    private @Nullable String shape;

    @Option(
            names = "--walls",
            paramLabel = "W",
            order = 4,
            description = "Pairs of cells, numbered from 1 in reading order: 2-5,5-6.")
    private String walls = "";

    @Option(
            names = "--goal",
            paramLabel = "GOAL",
            order = 5,
            description = "blank-last (default), blank-first, snail, or a board.")
    private @Nullable String goal;

    public @Nullable Shape shape() {
        return shape == null ? null : Shape.parse(shape);
    }

    public String walls() {
        return walls;
    }

    boolean hasGoal() {
        return goal != null;
    }

    /** The option comes before a file's own goal. */
    public String goal(@Nullable String ofFile) {
        return requireNonNullElse(goal, requireNonNullElse(ofFile, "blank-last"));
    }
}
