package dev.benares.bench;

import dev.benares.core.puzzle.Families;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import dev.benares.report.runs.RunStatus;
import dev.benares.core.engine.Solver;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.report.runs.StoreMode;
import dev.benares.report.runs.Verdict;

import dev.benares.cli.Product;
import dev.benares.database.Database;
import dev.benares.database.Hold;
import dev.benares.jobs.Stopwatch;
import dev.benares.store.AttemptId;
import dev.benares.store.Ledger;
import dev.benares.store.Store;
import dev.benares.store.TimedMoves;
import java.math.BigInteger;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Fills a database through the product's own solver and ledger, without a job's waiting. */
final class Filler implements AutoCloseable {
    private final Database database;
    private final Store store;

    Filler(Product product, Clock clock) {
        database = product.open();
        store = Store.of(database, clock);
    }

    Store store() {
        return store;
    }

    Run queue(PuzzleSpec spec, String name) {
        Puzzle puzzle = Families.puzzle(spec);
        return store.runs()
                .queue(
                        new RunPlan(
                                name,
                                spec,
                                SolvingMethod.BLOCKS,
                                StoreMode.BLOCKS,
                                false,
                                puzzle.allMoves(),
                                true,
                                null),
                        puzzle.start(),
                        null);
    }

    /** One attempt of at most {@code chunks} chunks, each of about {@code moves}. {@code starts} says when each began. */
    void attempt(Run queued, int chunks, long moves, int chunksPerCommit, Supplier<Instant> starts) {
        Run run = store.runs().get(queued.id());
        Puzzle puzzle = Families.puzzle(run.plan().puzzle());
        Solver solver = new Solver(puzzle, SolvingMethod.BLOCKS, false);
        try (Hold unused = store.attempts().hold(run)) {
            AttemptId attempt = store.attempts().begin(run, "benchmark", 1);
            Ledger ledger = new Ledger(store, attempt, puzzle);
            Stopwatch working = new Stopwatch();
            MoveRange rest = MoveRange.between(
                    run.done().range().next(), puzzle.allMoves().next());
            List<TimedMoves> round = new ArrayList<>();
            for (int chunk = 1; chunk <= chunks && !rest.isEmpty(); chunk++) {
                Stopwatch watch = new Stopwatch();
                MoveRange range = puzzle.solution().cut(rest, BigInteger.valueOf(moves));
                round.add(new TimedMoves(
                        solver.solve(range, () -> false), starts.get(), watch.elapsed(), watch.elapsed()));
                rest = MoveRange.between(range.next(), rest.next());
                if (round.size() == chunksPerCommit || chunk == chunks || rest.isEmpty()) {
                    ledger.commit(round, working::elapsed);
                    round.clear();
                }
            }
            store.attempts()
                    .end(
                            attempt,
                            rest.isEmpty() ? RunStatus.COMPLETED : RunStatus.PAUSED,
                            rest.isEmpty() ? Verdict.MATCH : Verdict.PARTIAL,
                            null,
                            working.elapsed());
        }
    }

    @Override
    public void close() {
        database.compactIfMostlyDead();
        database.close();
    }
}
