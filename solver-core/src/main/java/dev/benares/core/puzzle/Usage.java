package dev.benares.core.puzzle;

import dev.benares.core.options.Option;
import dev.benares.core.options.Values;
import java.util.List;

/**
 * A puzzle as it is named after one verb.
 *
 * @param options those that choose the puzzle; the verb adds its own
 * @param preset the values that the name itself stands for
 */
public record Usage(String name, PuzzleFamily family, String summary, List<Option<?>> options, Values preset) {
    public Usage(PuzzleFamily family, String summary, List<Option<?>> options) {
        this(family.name(), family, summary, options, Values.NONE);
    }
}
