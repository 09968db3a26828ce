package dev.benares.runner.app.grading;

import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.grading.Goal;
import dev.benares.core.grading.Hints;
import dev.benares.core.options.Values;
import dev.benares.core.puzzle.SizedFamily;
import dev.benares.core.runs.Basis;
import dev.benares.report.json.Json;
import dev.benares.runner.input.Inputs;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** The exercises of a family that has a solution for each size. */
final class SizedExercises implements Exercises {
    private final SizedFamily family;
    private final SizedFamily.Goals goals;

    SizedExercises(SizedFamily family, Inputs inputs) {
        this.family = family;
        this.goals = family.goals(inputs.hints());
    }

    @Override
    public Exercise exercise(Values values, boolean mustBeKnown) {
        Goal goal = goals.of(family.spec(values), mustBeKnown);
        // Made once now, so that a bad option is the command's fault, and no answer's.
        requireNonNull(family.grader(goal, values));
        return new Exercise(
                goal.puzzle().spec().size(), () -> family.grader(goal, values), Hints.of(values), goal::shortest);
    }

    /** Sizes and variants alternate. */
    @Override
    public IntFunction<Json> tasks(Values values, Random random) {
        List<PuzzleSpec> variants = family.specs(values)
                .filter(spec -> goals.of(spec, true).puzzle().spec().size() >= 0)
                .toList();
        Set<String> seen = new HashSet<>();
        return number -> {
            PuzzleSpec variant = variants.get(number % variants.size());
            Predicate<PuzzleSpec> needsMoves = task ->
                    requireNonNullElse(goals.of(task, true).shortest(), ZERO).signum() > 0;
            Goal goal = goals.of(Exercises.fresh(() -> family.drawn(variant, values, random), seen, needsMoves), true);
            PuzzleSpec spec = goal.puzzle().spec();
            Json json =
                    new Json().with("puzzle", spec.family()).with(family.size().name(), spec.size());
            family.fieldsOf(goal.puzzle()).forEach(json::with);
            return json.with("optimal", goal.shortest()).with("basis", Basis.of(spec));
        };
    }
}
