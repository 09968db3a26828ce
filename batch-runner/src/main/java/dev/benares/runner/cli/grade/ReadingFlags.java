package dev.benares.runner.cli.grade;

import dev.benares.core.moves.Words;
import dev.benares.core.puzzle.slide.SlideGrader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that settle how moves are read. */
final class ReadingFlags {
    private ReadingFlags() {}

    /** For towers. */
    static final class OfPegs {
        @Option(
                names = "--pegs-from",
                paramLabel = "0|1",
                order = 22,
                description = "The number of the first peg. Default: the one that fits.")
        @Nullable
        Integer from;

        @Option(
                names = "--peg-names",
                paramLabel = "NAME",
                split = ",",
                order = 22,
                description = "The pegs' names, from the first to the last, where their order cannot be told.")
        List<String> names = new ArrayList<>();
    }

    /** For rings. */
    static final class OfRings {
        @Option(
                names = "--rings-from",
                paramLabel = "0|1",
                order = 22,
                description = "The number of the ring at the free end. Default: the one that fits.")
        @Nullable
        Integer from;
    }

    /** For sliding boards. */
    static final class OfTiles {
        @Option(
                names = "--directions",
                paramLabel = "blank|tile",
                order = 22,
                description = "Whose way a direction gives. Default: the one that fits.")
        private @Nullable String directions;

        SlideGrader.@Nullable Directions directions() {
            return directions == null ? null : Words.parse(SlideGrader.Directions.class, directions);
        }
    }
}
