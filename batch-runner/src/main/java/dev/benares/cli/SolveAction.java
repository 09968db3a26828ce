package dev.benares.cli;

import static java.math.BigInteger.ZERO;

import dev.benares.engine.Puzzle;
import dev.benares.engine.PuzzleSpec;
import dev.benares.engine.SolvingMethod;
import dev.benares.jobs.Shift;
import dev.benares.moves.MoveRange;
import dev.benares.runs.Figures;
import dev.benares.runs.RunPlan;
import dev.benares.runs.StoreMode;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Solves puzzles of the engine: the options that they share, and the runs that those come to. */
abstract class SolveAction extends WorkAction {
    @Option(
            names = "--method",
            paramLabel = "METHOD",
            order = 20,
            description = "One of ${COMPLETION-CANDIDATES}. Default: blocks.")
    private SolvingMethod method = SolvingMethod.BLOCKS;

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

    @Option(names = "--name", paramLabel = "TEXT", order = 40, description = "A label to find the runs by.")
    private @Nullable String name;

    @Option(names = "--new", order = 41, description = "Start a new run even if the same one is unfinished.")
    private boolean anew;

    abstract Stream<PuzzleSpec> puzzles();

    @Nullable
    String nameOfWholeEnumeration() {
        return null;
    }

    @Override
    public final Integer call() {
        List<RunPlan> plans = puzzles().map(this::puzzle).map(this::plan).toList();
        BigInteger rows =
                store == StoreMode.ROWS ? plans.stream().map(RunPlan::predicted).reduce(ZERO, BigInteger::add) : ZERO;
        Shift.checkRoom(databaseFile(), rows, options());
        return withStore(opened -> work(opened, shift -> shift.takeOn(plans, anew)));
    }

    private RunPlan plan(Puzzle puzzle) {
        String solution = "the solution for "
                + Figures.count(puzzle.spec().size(), puzzle.notation().pieceNoun());
        MoveRange range = puzzle.allMoves().window(window.from, window.count, solution);
        boolean whole = range.equals(puzzle.allMoves());
        String label = name == null && whole ? nameOfWholeEnumeration() : name;
        return new RunPlan(label, puzzle.spec(), method, store, replayAll, range, whole);
    }
}
