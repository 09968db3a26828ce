package dev.benares.runner.kind;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Values;
import dev.benares.core.puzzle.PuzzleFamily;
import dev.benares.core.puzzle.SizedFamily;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.SeriesKey;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;

/** How the series of a request go on beyond the sizes that it lists. Without an open end it has no variants. */
public record OpenEnd(Map<PuzzleSpec, IntFunction<PuzzleSpec>> variants) {
    public static final OpenEnd NONE = new OpenEnd(Map.of());

    public static OpenEnd of(PuzzleFamily family, Values values) {
        if (!(family instanceof SizedFamily sized) || !values.get(sized.size()).open()) {
            return NONE;
        }
        int size = closed(family, values).get(sized.size()).largest();
        Map<PuzzleSpec, IntFunction<PuzzleSpec>> variants = new HashMap<>();
        sized.variants(values)
                .forEach(variant -> variants.put(
                        SeriesKey.withoutSize(family.spelled(variant.apply(size))),
                        next -> family.spelled(variant.apply(next))));
        return new OpenEnd(variants);
    }

    /** The values without the open end. */
    public static Values closed(PuzzleFamily family, Values values) {
        return family instanceof SizedFamily sized
                ? values.with(sized.size(), values.get(sized.size()).closed())
                : values;
    }

    /** The plans for the size after a puzzle's; none after the largest that there can be. */
    public List<RunPlan> after(PuzzleSpec last, Function<PuzzleSpec, List<RunPlan>> plans) {
        IntFunction<PuzzleSpec> variant = variants.isEmpty() ? null : variants.get(SeriesKey.withoutSize(last));
        try {
            return variant == null ? List.of() : plans.apply(variant.apply(last.size() + 1));
        } catch (BadInputException e) {
            return List.of();
        }
    }
}
