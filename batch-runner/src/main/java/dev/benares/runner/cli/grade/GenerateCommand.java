package dev.benares.runner.cli.grade;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Option;
import dev.benares.core.puzzle.Usage;
import dev.benares.core.runs.Figures;
import dev.benares.report.json.Json;
import dev.benares.runner.app.grading.Exercises;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Makes seeded tasks. */
public final class GenerateCommand extends Action {
    private static final int MOST = 100_000;

    private final Usage usage;

    @CommandLine.Option(names = "--count", paramLabel = "N", order = 10, description = "From 1 (default) to 100,000.")
    private int count = 1;

    @CommandLine.Option(names = "--seed", paramLabel = "S", order = 11, description = "A whole number. Default: 1.")
    private long seed = 1;

    public GenerateCommand(Usage usage) {
        this.usage = usage;
    }

    @Override
    public List<Option<?>> options() {
        return usage.options();
    }

    @Override
    public Integer call() {
        if (count < 1 || count > MOST) {
            throw new BadInputException(
                    "Cannot make " + count + " tasks. Choose from 1 to " + Figures.count(MOST) + ".");
        }
        // Random's sequence is the same in every Java, but its first values are alike for seeds that are.
        IntFunction<Json> draws = Exercises.of(inputs())
                .apply(usage.family())
                .tasks(values(), new Random(new SplittableRandom(seed).nextLong()));
        Stream<Json> tasks = IntStream.range(0, count)
                .mapToObj(number ->
                        new Json().with("id", Integer.toString(number + 1)).with(draws.apply(number)));
        if (root().wantsJson()) {
            Json.print(tasks.toList(), terminal().out());
        } else {
            tasks.forEach(task -> Json.print(task, terminal().out()));
        }
        return ExitCode.DONE;
    }
}
