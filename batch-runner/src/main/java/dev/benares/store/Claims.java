package dev.benares.store;

import dev.benares.core.puzzle.Families;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import dev.benares.report.runs.RunStatus;
import dev.benares.report.runs.Verdict;

import static java.util.Objects.requireNonNullElse;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Works out again what a run's row claims beside its totals: the prediction and the verdict. */
final class Claims {
    private final Store store;
    private final Function<PuzzleSpec, Puzzle> puzzles;

    Claims(Store store, Function<PuzzleSpec, Puzzle> puzzles) {
        this.store = store;
        this.puzzles = puzzles;
    }

    List<String> problems(Run run) {
        List<String> problems = new ArrayList<>();
        BigInteger predicted = predicted(run);
        if (!predicted.equals(run.plan().predicted())) {
            problems.add("The stored prediction is " + run.plan().predicted() + ", and should be " + predicted + ".");
        }
        Verdict verdict = verdict(run);
        if (verdict != run.verdict()) {
            problems.add("The stored verdict is '" + run.verdict() + "', and should be '" + verdict + "'.");
        }
        return problems;
    }

    /** A window's count is its user's choice. Only its ends can be held to anything. */
    BigInteger predicted(Run run) {
        RunPlan plan = run.plan();
        return switch (plan.kind()) {
            case CENSUS -> Families.of(plan.puzzle()).census(plan.puzzle()).positions();
            case BOARDS ->
                BigInteger.valueOf(new Boards(store)
                        .of(run).stream()
                                .mapToLong(
                                        board -> requireNonNullElse(board.task().predicted(), 0L))
                                .sum());
            case MOVES -> {
                MoveRange all = puzzles.apply(plan.puzzle()).allMoves();
                yield plan.whole()
                        ? all.count()
                        : plan.range()
                                .intersection(all)
                                .count()
                                .max(run.effort().moves());
            }
        };
    }

    private Verdict verdict(Run run) {
        if (!run.isCompleted()) {
            return run.status() == RunStatus.FAILED && run.verdict() == Verdict.MISMATCH
                    ? Verdict.MISMATCH
                    : Verdict.PARTIAL;
        }
        return switch (run.plan().kind()) {
            case BOARDS -> new Boards(store).verdict(run);
            case MOVES, CENSUS -> run.measured().equals(predicted(run)) ? Verdict.MATCH : Verdict.MISMATCH;
        };
    }
}
