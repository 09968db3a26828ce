package dev.benares.runner.cli.input;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.core.moves.BadInputException;
import dev.benares.report.runs.StoreMode;
import dev.benares.runner.kind.Task;
import dev.benares.runner.kind.moves.MovesTask;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How solutions are to be enumerated. */
public final class EnumerationFlags {
    @Option(
            names = "--method",
            paramLabel = "METHOD",
            split = ",",
            order = 20,
            description = "blocks (default), recursive, peg-pairs, alternating or composed. A list races them.")
    private List<SolvingMethod> methods = new ArrayList<>();

    @Option(names = "--repeat", paramLabel = "N", order = 21, description = "Make N runs of each, for timings.")
    private int repeat = 1;

    @Option(
            names = "--store",
            paramLabel = "MODE",
            order = 22,
            description =
                    "blocks (default) keeps every move in little space; rows also writes an SQL row for each; counts keeps no moves.")
    private StoreMode store = StoreMode.BLOCKS;

    @Option(names = "--replay-all", order = 23, description = "Have the referee play every move singly.")
    private boolean replayAll;

    @Option(
            names = "--predict",
            paramLabel = "FORMULA",
            order = 24,
            description =
                    "Your own prediction, in n: + - * / ^ %%, and a(n-1) for what the sweep measured at a smaller size.")
    private @Nullable String formula;

    @Option(
            names = "--predict-file",
            paramLabel = "FILE",
            order = 25,
            description = "The same as lines of n and a value: an OEIS b-file, or CSV.")
    private @Nullable String predictions;

    @Mixin
    private WindowOptions window = new WindowOptions();

    /** The specs must be checked one by one as they come, so that an absurd sweep is refused at once. */
    public Task task(Stream<PuzzleSpec> puzzles, @Nullable String usualName) {
        if (formula != null && predictions != null) {
            throw new BadInputException("Both --predict and --predict-file were given. Choose one.");
        }
        List<PuzzleSpec> specs = puzzles.distinct().toList();
        Map<Integer, String> formulas =
                new HashMap<>(predictions == null ? Map.of() : PredictionFile.read(predictions));
        Optional.ofNullable(formula).ifPresent(text -> specs.forEach(spec -> formulas.put(spec.size(), text.strip())));
        return new MovesTask(specs, methods, repeat, store, replayAll, window.from, window.count, usualName, formulas);
    }
}
