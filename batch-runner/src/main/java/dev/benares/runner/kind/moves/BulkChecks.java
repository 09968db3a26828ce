package dev.benares.runner.kind.moves;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.Stretch;
import dev.benares.core.runs.Prediction;
import dev.benares.core.runs.Run;
import dev.benares.core.search.SolutionSearch;
import dev.benares.runner.database.Database;
import dev.benares.runner.kind.Check;
import dev.benares.runner.kind.Inspection;
import dev.benares.runner.kind.RunChecks;
import dev.benares.runner.store.Store;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The checks of {@link MovesKind}, for many runs of a database that nobody changes. They read the tables in bulk, and the runs of a
 * short solution share one {@link Replay}. Ask for runs in the order of their ids.
 */
final class BulkChecks {
    private static final int MOST_SHARED = 64;

    private final MovesKind kind;
    private final MoveTables tables;
    private final ReadAhead<Stretch> totals;
    private final ReadAhead<ChunkRow> chunks;
    private final ReadAhead<Solutions.Row> solutions;
    private final ReadAhead<MoveRows.Page> pages;
    private final Map<Source, Solved> shared = new HashMap<>();

    /** All that a run's moves follow from. */
    private record Source(PuzzleSpec spec, Optional<Solutions.Row> solution) {}

    private record Solved(Optional<SolutionSearch.Found> found, Replay replay) {}

    BulkChecks(MovesKind kind, Store store) {
        Database database = store.database();
        this.kind = kind;
        this.tables = new MoveTables(store);
        this.totals = new ReadAhead<>(
                database, MoveTables.SELECT_DONE + " WHERE id >= ? ORDER BY id", (row, number) -> MoveTables.done(row));
        this.chunks = new ReadAhead<>(
                database,
                "SELECT * FROM chunk WHERE run_id >= ? ORDER BY run_id, last_move",
                (row, number) -> Chunks.chunk(row));
        this.solutions = new ReadAhead<>(
                database,
                Solutions.SELECT + " WHERE run_id >= ? ORDER BY run_id",
                (row, number) -> Solutions.Row.of(row));
        this.pages = new ReadAhead<>(
                database,
                "SELECT * FROM move_page WHERE run_id >= ? ORDER BY run_id",
                (row, number) -> MoveRows.Page.of(row));
    }

    /** Empty for a run that is searching, has many chunks, or has a row that cannot be read. */
    Optional<RunChecks> of(Run run) {
        Optional<List<Stretch>> done = totals.of(run.id());
        Optional<List<ChunkRow>> itsChunks = chunks.of(run.id());
        Optional<List<MoveRows.Page>> itsPages = pages.of(run.id());
        Optional<List<Solutions.Row>> solution =
                run.plan().puzzle().isSearched() ? solutions.of(run.id()) : Optional.of(List.of());
        if (run.plan().isSearching()
                || done.isEmpty()
                || itsChunks.isEmpty()
                || itsPages.isEmpty()
                || solution.isEmpty()) {
            return Optional.empty();
        }
        Solved solved = solved(
                run, new Source(run.plan().puzzle(), solution.get().stream().findFirst()));
        return Optional.of(new Read(
                tables.with(tables.moveRows().on(itsPages.get())),
                solved,
                done.get().get(0),
                itsChunks.get()));
    }

    private Solved solved(Run run, Source source) {
        Solved solved = shared.get(source);
        if (solved == null) {
            Optional<SolutionSearch.Found> found = source.solution().map(row -> row.found(run));
            solved = new Solved(found, new Replay(kind.puzzleOf(source.spec(), found)));
            if (shared.size() == MOST_SHARED) {
                shared.clear();
            }
            if (solved.replay().puzzle().solution().isBlock()) {
                shared.put(source, solved);
            }
        }
        return solved;
    }

    /** The checks of one run, on the rows that were read of it. */
    private record Read(MoveTables tables, Solved solved, Stretch done, List<ChunkRow> chunks) implements RunChecks {
        @Override
        public Prediction predict(Store store, Run run) {
            return whole(store, run).predict();
        }

        @Override
        public Check check(Store store, Run run) {
            return whole(store, run).check(done);
        }

        private MovesCheck whole(Store store, Run run) {
            return new MovesCheck(store, run, solved.found(), solved.replay()::puzzle);
        }

        @Override
        public Inspection verify(Store store, Run run) {
            return new ChunkVerification(tables, run, solved.replay())
                    .verify(done, Chunks.within(chunks, MoveTables.rangeOf(run)));
        }
    }
}
