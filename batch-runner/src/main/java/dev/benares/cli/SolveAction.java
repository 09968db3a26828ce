package dev.benares.cli;

import dev.benares.core.moves.BadInputException;
import dev.benares.report.runs.Figures;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.report.runs.RunPlan;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.report.runs.StoreMode;
import dev.benares.core.moves.Words;

import dev.benares.jobs.Order;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Solves puzzles of the engine: the options that they share, and the runs that those come to. */
abstract class SolveAction extends OrderAction {
    private static final int MAX_RUNS = 10_000;

    @Option(
            names = "--method",
            paramLabel = "METHOD",
            completionCandidates = Methods.class,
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

    /** The methods that can be chosen; the others follow from the puzzle. */
    static final class Methods implements Iterable<String> {
        static Set<SolvingMethod> chosen() {
            return EnumSet.range(SolvingMethod.BLOCKS, SolvingMethod.COMPOSED);
        }

        @Override
        public Iterator<String> iterator() {
            return chosen().stream().map(Words::of).iterator();
        }
    }

    abstract Stream<PuzzleSpec> puzzles();

    @Nullable
    String nameOfWholeEnumeration() {
        return null;
    }

    /** The methods of a race take turns, so that a slow spell of the machine falls on all of them. */
    @Override
    final Order order(@Nullable String name, boolean anew) {
        List<SolvingMethod> raced = methods.isEmpty()
                ? List.of(SolvingMethod.BLOCKS)
                : methods.stream().distinct().toList();
        List<Puzzle> puzzles = puzzles().map(this::puzzle).toList();
        int most = MAX_RUNS / (puzzles.size() * raced.size());
        if (repeat < 1 || repeat > most) {
            throw new BadInputException("Cannot repeat " + repeat + " times: a command makes at most " + MAX_RUNS
                    + " runs. Choose from 1 to " + most + ".");
        }
        List<RunPlan> plans = new ArrayList<>();
        for (Puzzle puzzle : puzzles) {
            Collections.nCopies(
                            repeat,
                            raced.stream()
                                    .map(method -> plan(puzzle, method, name))
                                    .toList())
                    .forEach(plans::addAll);
        }
        return new Order(plans, List.of(), anew, options());
    }

    private RunPlan plan(Puzzle puzzle, SolvingMethod method, @Nullable String name) {
        puzzle.checkApplies(method);
        String solution = "the solution for "
                + Figures.count(puzzle.spec().size(), puzzle.notation().pieceNoun());
        MoveRange range = puzzle.allMoves().window(window.from, window.count, solution);
        boolean whole = range.equals(puzzle.allMoves());
        String label = name == null && whole && method != SolvingMethod.COMPOSED ? nameOfWholeEnumeration() : name;
        return new RunPlan(label, puzzle.spec(), method, store, replayAll, range, whole, null);
    }
}
