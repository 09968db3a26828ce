package dev.benares.jobs;

import dev.benares.report.runs.BoardResult;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.Verdict;

import dev.benares.store.Boards;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An attempt at a batch of boards. In each round every thread takes boards from one queue for a checkpoint's time, so
 * that neither a hard board nor a thousand easy ones leave a thread idle. An unfinished search goes back to the front.
 */
final class BoardsAttempt extends AttemptJob {
    private final Run run;
    private final Boards boards;
    private final BoardSolver solver;
    private final Deque<Boards.Numbered> queue = new ConcurrentLinkedDeque<>();
    private long read;
    private boolean roundHasWork;

    private record Helping(List<Boards.Numbered> boards, Duration cpu) {}

    BoardsAttempt(Workplace workplace, Supervisor supervisor, WorkOptions options, Run run) {
        super(workplace, supervisor, options, run);
        this.run = run;
        this.boards = new Boards(store);
        this.solver = new BoardSolver(workplace.tables(), supervisor::buildingTables, this::mustCutShort);
    }

    @Override
    BatchJobs.ChunkStep<Duration, Helping> step() {
        List<BoardResult> all = boards.of(run);
        IntStream.range(0, all.size())
                .filter(number -> !all.get(number).isDone())
                .forEach(number -> queue.add(new Boards.Numbered(number, all.get(number))));
        return new BatchJobs.ChunkStep<Duration, Helping>(
                this::nextTimeSlice, this::solveFor, BatchJobs.eachRound(this::write));
    }

    /** Decided when the round begins: later in it, the queue may be empty only because other threads have its boards. */
    private @Nullable Duration nextTimeSlice() {
        if (read++ % threads == 0) {
            roundHasWork = !queue.isEmpty();
        }
        return roundHasWork ? beginRound() : null;
    }

    private Helping solveFor(Duration time) {
        WorkTimer watch = new WorkTimer();
        BooleanSupplier enough = () -> mustCutShort() || watch.exceeds(time);
        List<Boards.Numbered> worked = new ArrayList<>();
        Boards.Numbered board = queue.poll();
        while (board != null) {
            BoardResult result = solver.goOn(board.result(), enough);
            worked.add(new Boards.Numbered(board.number(), result));
            board = result.isDone() && !enough.getAsBoolean() ? queue.poll() : null;
        }
        return new Helping(worked, watch.cpu());
    }

    private void write(List<? extends Helping> helpings) {
        List<Boards.Numbered> worked =
                helpings.stream().flatMap(helping -> helping.boards().stream()).toList();
        commit(elapsed -> boards.commit(
                id, worked, helpings.stream().map(Helping::cpu).reduce(Duration.ZERO, Duration::plus), elapsed));
        worked.stream().filter(board -> !board.result().isDone()).forEach(queue::push);
    }

    @Override
    Verdict verdict() {
        return new BoardItems(store, run).verdict();
    }
}
