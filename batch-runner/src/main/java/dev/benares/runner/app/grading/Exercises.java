package dev.benares.runner.app.grading;

import dev.benares.core.options.Values;
import dev.benares.core.puzzle.PuzzleFamily;
import dev.benares.core.puzzle.SizedFamily;
import dev.benares.report.json.Json;
import dev.benares.runner.input.Inputs;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Makes one command's exercises and tasks for one family. They share their tables. */
public interface Exercises {
    /** Each remark is said once. */
    static Function<PuzzleFamily, Exercises> of(Inputs inputs) {
        Set<String> said = ConcurrentHashMap.newKeySet();
        Consumer<String> once = remark -> Optional.of(remark).filter(said::add).ifPresent(inputs.hints());
        Inputs sparing = new Inputs(inputs.settings(), inputs.puzzles(), inputs.in(), once);
        Map<PuzzleFamily, Exercises> made = new HashMap<>();
        return family -> made.computeIfAbsent(
                family,
                unused -> family instanceof SizedFamily sized
                        ? new SizedExercises(sized, sparing)
                        : new BoardExercises(sparing));
    }

    /** With {@code mustBeKnown}, a shortest length that is too slow to find is an error. */
    Exercise exercise(Values values, boolean mustBeKnown);

    /** Gives each number its task, which has the fields of a generated line but for its id. */
    IntFunction<Json> tasks(Values values, Random random);

    /** What can be said of the puzzle where no answer is given. */
    default Optional<Findings> without(Values values) {
        return Optional.empty();
    }

    /** A result in both forms, and whether it is a yes. */
    record Findings(Object json, String text, boolean yes) {}

    /** Draws until it has a task that is worth setting, and new. A small puzzle runs out of those, and then repeats one. */
    static <T> T fresh(Supplier<T> draws, Set<String> seen, Predicate<T> worthSetting) {
        int patience = 50;
        T task = draws.get();
        for (int tries = 0;
                tries < 2 * patience && ((tries < patience && !seen.add(task.toString())) || !worthSetting.test(task));
                tries++) {
            task = draws.get();
        }
        return task;
    }
}
