package dev.benares.runner.remote;

import static java.util.Objects.requireNonNull;

import dev.benares.core.runs.RunStatus;
import dev.benares.runner.batch.WorkContext;
import dev.benares.runner.batch.command.Workplace;
import dev.benares.runner.batch.run.RunJob;
import dev.benares.runner.plan.Allowance;
import dev.benares.runner.plan.AllowedRun;
import dev.benares.runner.plan.Places;
import dev.benares.runner.plan.Size;
import dev.benares.runner.plan.Turn;
import dev.benares.runner.plan.TurnOutcome;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.springframework.batch.core.scope.context.StepSynchronizationManager;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.core.step.builder.ChunkOrientedStepBuilder;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.infrastructure.item.ItemWriter;

/** Runs are done by workers. A lane sends its turn as one request and waits for the answer, or manages a run that is cut into parts. */
public final class Cluster implements Workplace {
    /** Below the half hour after which RabbitMQ gives up on a consumer. */
    private static final Duration LONGEST_TURN = Duration.ofMinutes(20);

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(500);

    private final WorkContext context;
    private final Workers workers;

    public Cluster(WorkContext context, Broker broker) {
        this.context = context;
        this.workers = new Workers(context, broker);
    }

    @Override
    public Places places() {
        return workers.places();
    }

    @Override
    public long memory() {
        return Long.MAX_VALUE;
    }

    @Override
    public ChunkOrientedStepBuilder<AllowedRun, ?> smallRuns(String name, Supplier<Turn> turn) {
        return context.jobs()
                .<AllowedRun, AllowedRun>chunkStep(name, Size.CHUNK)
                .writer(new WorkerWriter(turn));
    }

    @Override
    public TurnOutcome largeRun(AllowedRun run, Turn turn, StepExecution step) {
        if (run.allowance().share() == Allowance.Share.ALL_WORKERS) {
            return new RunJob(context).run(run, attempt -> new PartReader(attempt, workers)::flow);
        }
        ask(List.of(run), turn, step);
        return turn.outcomes().getOrDefault(run.run().id(), TurnOutcome.UNFINISHED);
    }

    /** Has a worker process and commit a chunk of small runs. Those that it has not stored leave the chunk, and so are not counted as written. */
    private final class WorkerWriter implements ItemWriter<AllowedRun> {
        private final Supplier<Turn> turn;

        WorkerWriter(Supplier<Turn> turn) {
            this.turn = turn;
        }

        @Override
        public void write(Chunk<? extends AllowedRun> chunk) {
            StepExecution step =
                    requireNonNull(StepSynchronizationManager.getContext()).getStepExecution();
            Map<Long, TurnOutcome> outcomes =
                    context.database().outsideTransaction(() -> ask(List.copyOf(chunk.getItems()), turn.get(), step));
            for (Iterator<? extends AllowedRun> runs = chunk.iterator(); runs.hasNext(); ) {
                if (outcomes.get(runs.next().run().id()) != TurnOutcome.ENDED) {
                    runs.remove();
                }
            }
        }
    }

    /** Notes the outcomes in the turn, and returns them. */
    private Map<Long, TurnOutcome> ask(List<AllowedRun> runs, Turn turn, StepExecution step) {
        turn.release();
        String queue = turn.choice()
                .worker()
                .map(home -> Broker.queueOf(home.worker()))
                .orElse(Broker.REQUESTS);
        RequestWriter writer = new RequestWriter(
                workers, queue, () -> context.supervisor().startClock().left(LONGEST_TURN));
        writer.beforeStep(step);
        try {
            writer.write(new Chunk<>(runs.stream()
                    .map(run ->
                            new Messages.WholeRun(run.run().id(), turn.choice().size(), run.allowance()))
                    .toList()));
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
        BiConsumer<List<Messages.Item>, Optional<Messages.Done>> taker =
                (items, answer) -> answer.ifPresent(done -> note(done, turn));
        for (writer.takeAnswers(BETWEEN_LOOKS, taker);
                writer.inFlight() > 0;
                writer.takeAnswers(BETWEEN_LOOKS, taker)) {
            workers.look();
            if (context.supervisor().isOver()) {
                context.store()
                        .jobs()
                        .requestStop(
                                step.getJobExecution().getId(),
                                context.supervisor().whyPaused());
            }
            context.store()
                    .runs()
                    .readable(runs.get(0).run().id())
                    .filter(run -> run.workStatus() == RunStatus.RUNNING)
                    .ifPresent(context.listener()::checkpointed);
        }
        return turn.outcomes();
    }

    private void note(Messages.Done done, Turn turn) {
        turn.outcomes().putAll(done.outcomes());
        if (!done.outcomes().containsValue(TurnOutcome.BUSY)) {
            turn.choice().series().forEach(series -> workers.noteHome(series.group(), done.by()));
        }
    }
}
