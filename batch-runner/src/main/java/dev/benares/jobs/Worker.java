package dev.benares.jobs;

import dev.benares.report.runs.BoardResult;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.engine.Puzzle;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunKind;
import dev.benares.report.runs.RunStatus;
import dev.benares.report.runs.StoreMode;

import dev.benares.broker.Broker;
import dev.benares.broker.Messages;
import dev.benares.database.DatabaseLostException;
import dev.benares.store.AttemptId;
import dev.benares.store.Boards;
import dev.benares.store.Ledger;
import dev.benares.store.Store;
import dev.benares.store.TimedMoves;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** Does the requests of any run on its database, and commits them as a local thread's work would be. */
public final class Worker {
    private final Workplace workplace;
    private final Store store;
    private final String name;
    private final Map<Thread, Desk> desks = new ConcurrentHashMap<>();
    private final AtomicLong served = new AtomicLong();

    /** What a thread keeps from one request of an attempt to the next. */
    private record Desk(AttemptId attempt, RangeSolver solver, Ledger ledger) {}

    public Worker(Workplace workplace, String name) {
        this.workplace = workplace;
        this.store = workplace.store();
        this.name = name;
    }

    public long served() {
        return served.get();
    }

    /** As {@link Broker#serve} asks. */
    public Optional<Messages.Reply> serve(Messages.Request request) {
        try {
            Run run = store.runs()
                    .find(request.run())
                    .filter(found -> found.status() == RunStatus.RUNNING
                            && found.effort().attempts() == request.attempt())
                    .orElse(null);
            return run == null
                    ? Optional.empty()
                    : Optional.of(run.plan().kind() == RunKind.BOARDS ? boards(run, request) : moves(run, request));
        } catch (IllegalArgumentException | Broker.GiveBack e) {
            throw e;
        } catch (RuntimeException e) {
            // What the ledger took for saved has been rolled back.
            desks.remove(Thread.currentThread());
            if (Failures.isPassing(e) || Failures.telling(e) instanceof DatabaseLostException) {
                throw new Broker.GiveBack();
            }
            Messages.Outcome outcome = Failures.telling(e) instanceof MismatchException
                    ? Messages.Outcome.MISMATCH
                    : Messages.Outcome.FAILED;
            return Optional.of(new Messages.Reply(
                    request.range(), outcome, Duration.ZERO, Failures.describe(e) + " (on worker " + name + ")"));
        }
    }

    private Messages.Reply moves(Run run, Messages.Request request) {
        MoveRange range = request.range();
        if (run.plan().kind() != RunKind.MOVES
                || range.isEmpty()
                || !range.intersection(run.plan().range()).equals(range)) {
            throw new IllegalArgumentException("run " + run.id() + " has no " + range);
        }
        if (store.chunks().overlapsAny(run.id(), range)) {
            return new Messages.Reply(range, Messages.Outcome.DONE, Duration.ZERO, "");
        }
        AttemptId attempt = new AttemptId(run.id(), request.attempt());
        Desk desk = desks.compute(Thread.currentThread(), (thread, kept) -> {
            if (kept != null && kept.attempt().equals(attempt)) {
                return kept;
            }
            Puzzle puzzle = workplace.puzzleOf(run);
            return new Desk(
                    attempt,
                    new RangeSolver(puzzle, run.plan(), workplace.pause()::isRequested, workplace.clock()),
                    new Ledger(store, attempt, puzzle));
        });
        Stopwatch watch = new Stopwatch();
        TimedMoves chunk = desk.solver().process(range);
        // Only the run's owner cuts ranges, so one that a stop cut short goes back whole.
        if (!chunk.range().equals(range)) {
            throw new Broker.GiveBack();
        }
        credit(attempt, () -> desk.ledger().commit(List.of(chunk), () -> Duration.ZERO));
        return new Messages.Reply(
                range,
                Messages.Outcome.DONE,
                run.plan().store() == StoreMode.ROWS ? watch.elapsed() : chunk.elapsed(),
                "");
    }

    private Messages.Reply boards(Run run, Messages.Request request) {
        Boards boards = new Boards(store);
        if (request.range().next().bitLength() >= Integer.SIZE) {
            throw new IllegalArgumentException(
                    "run " + run.id() + " has no board " + request.range().last());
        }
        int first = request.range().first().intValue() - 1;
        List<BoardResult> given =
                boards.between(run, first, first + request.range().count().intValue());
        BoardSolver solver = new BoardSolver(workplace.tables(), fraction -> {}, workplace.pause()::isRequested);
        WorkTimer watch = new WorkTimer();
        BooleanSupplier enough = () -> workplace.pause().isRequested() || watch.exceeds(request.time());
        List<Boards.Numbered> worked = new ArrayList<>();
        boolean finished = true;
        for (int i = 0; i < given.size() && finished; i++) {
            if (!given.get(i).isDone()) {
                BoardResult result = solver.goOn(given.get(i), enough);
                worked.add(new Boards.Numbered(first + i, result));
                finished = result.isDone();
            }
        }
        AttemptId attempt = new AttemptId(run.id(), request.attempt());
        Duration cpu = watch.cpu();
        credit(attempt, () -> boards.commit(attempt, worked, cpu, () -> Duration.ZERO));
        return new Messages.Reply(
                request.range(), finished ? Messages.Outcome.DONE : Messages.Outcome.UNFINISHED, watch.elapsed(), "");
    }

    private void credit(AttemptId attempt, Runnable commit) {
        store.attempts().credit(attempt, name, commit);
        store.database().sync();
        served.incrementAndGet();
    }
}
