package dev.benares.jobs;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.report.runs.Run;

import dev.benares.store.Store;
import java.time.Clock;
import java.util.function.Function;

/**
 * What all work in this process draws on.
 *
 * @param puzzles sets up the puzzle that a run names
 * @param pause is requested when the process is told to end
 */
public record Workplace(
        Store store, Function<PuzzleSpec, Puzzle> puzzles, TableShelf tables, Clock clock, Pause pause) {
    Puzzle puzzleOf(Run run) {
        return puzzles.apply(run.plan().puzzle());
    }
}
