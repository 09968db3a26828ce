package dev.benares.runner.input;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.runner.settings.Settings;
import java.io.InputStream;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What a request draws on when it is turned into work.
 *
 * @param in standard input
 * @param hints takes what the user should know of the input
 */
public record Inputs(Settings settings, Function<PuzzleSpec, Puzzle> puzzles, InputStream in, Consumer<String> hints) {
    /** For work that nobody watches. */
    public Inputs(Settings settings, Function<PuzzleSpec, Puzzle> puzzles) {
        this(settings, puzzles, InputStream.nullInputStream(), hint -> {});
    }
}
