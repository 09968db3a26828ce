package dev.benares.runner.cli.input;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.report.runs.StoreMode;
import dev.benares.runner.kind.Task;
import dev.benares.runner.kind.moves.MovesTask;
import java.util.ArrayList;
import java.util.List;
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

    @Mixin
    private WindowOptions window = new WindowOptions();

    /** The puzzles are set up one by one as they come, so that an absurd sweep is refused at once. */
    public Task task(Stream<Puzzle> puzzles, @Nullable String usualName) {
        return new MovesTask(
                puzzles.map(Puzzle::spec).toList(),
                methods,
                repeat,
                store,
                replayAll,
                window.from,
                window.count,
                usualName);
    }
}
