package dev.benares.runner.kind.moves;

import static java.math.BigInteger.ONE;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.Solver;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.puzzle.Families;
import dev.benares.core.runs.Machine;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.StoreMode;
import dev.benares.runner.cli.Product;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.Hold;
import dev.benares.runner.kind.Task;
import dev.benares.runner.services.Housekeeping;
import dev.benares.runner.services.Pause;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.AttemptId;
import dev.benares.runner.store.Store;
import dev.benares.runner.store.Transition;
import dev.benares.runner.time.Stopwatch;
import java.math.BigInteger;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Fills a database through the product's own solver and writer, without a job's waiting. */
public final class Filler implements AutoCloseable {
    private final Database database;
    private final Store store;
    private final Services services;

    public Filler(Product product, Clock clock) {
        database = product.open();
        services = product.withClock(clock).services(database, new Pause());
        store = services.store();
    }

    public Store store() {
        return store;
    }

    public Run queue(PuzzleSpec spec, String name) {
        Task task = MovesTask.of(spec, StoreMode.BLOCKS);
        Run run = store.queueing().add(task.plans(name, Families::puzzle), null).get(0);
        task.prepare(store, List.of(run), Families::puzzle);
        return run;
    }

    public void tidy() {
        new Housekeeping(services, notice -> {}).tidy(true, () -> true);
    }

    /** One attempt of at most {@code chunks} chunks, each of about {@code moves}. {@code starts} says when each began. */
    public void attempt(Run queued, int chunks, long moves, int chunksPerCommit, Supplier<Instant> starts) {
        Run run = store.runs().get(queued.id());
        Puzzle puzzle = Families.puzzle(run.plan().puzzle());
        Solver solver = new Solver(puzzle, SolvingMethod.BLOCKS, false);
        try (Hold unused = store.attempts().hold(run)) {
            AttemptId attempt = store.attempts().begin(run, Machine.here(""), 1, Duration.ofSeconds(1));
            ChunkWriter writer = new ChunkWriter(new MoveTables(store), run, attempt, puzzle);
            Stopwatch working = new Stopwatch();
            MoveRange rest =
                    MoveRange.between(run.measured().add(ONE), puzzle.allMoves().next());
            List<TimedMoves> round = new ArrayList<>();
            for (int chunk = 1; chunk <= chunks && !rest.isEmpty(); chunk++) {
                Stopwatch watch = new Stopwatch();
                MoveRange range = puzzle.solution().cut(rest, BigInteger.valueOf(moves));
                round.add(new TimedMoves(
                        solver.solve(range, () -> false), starts.get(), watch.elapsed(), watch.elapsed()));
                rest = MoveRange.between(range.next(), rest.next());
                if (round.size() == chunksPerCommit || chunk == chunks || rest.isEmpty()) {
                    store.attempts().commit(attempt, null, working::elapsed, () -> writer.save(round));
                    round.clear();
                }
            }
            store.attempts()
                    .end(attempt, rest.isEmpty() ? Transition.COMPLETED : Transition.PAUSED, null, working.elapsed());
        }
    }

    @Override
    public void close() {
        database.compactIfMostlyDead(false);
        database.close();
    }
}
