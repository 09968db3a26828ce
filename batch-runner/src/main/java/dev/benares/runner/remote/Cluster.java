package dev.benares.runner.remote;

import static java.util.Objects.requireNonNull;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.runner.batch.Supervisor;
import dev.benares.runner.batch.WorkContext;
import dev.benares.runner.batch.command.Workplace;
import dev.benares.runner.batch.run.RunJob;
import dev.benares.runner.plan.Allowance;
import dev.benares.runner.plan.AllowedRun;
import dev.benares.runner.plan.Assignment;
import dev.benares.runner.plan.Choice;
import dev.benares.runner.plan.Places;
import dev.benares.runner.plan.Planner;
import dev.benares.runner.plan.RunOutcome;
import dev.benares.runner.plan.Scale;
import dev.benares.runner.store.Store;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.batch.core.scope.context.StepSynchronizationManager;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.core.step.builder.ChunkOrientedStepBuilder;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.infrastructure.item.ItemWriter;

/** Runs are done by workers. A lane sends its assignment as one request and waits for the answer, or manages a run that is cut into parts. */
public final class Cluster implements Workplace {
    /** Below the half hour after which RabbitMQ gives up on a consumer. */
    private static final Duration LONGEST_ASSIGNMENT = Duration.ofMinutes(20);

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(500);

    private static final int MOST_LANES = 256;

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
    public int lanesFor(Planner planner) {
        return Math.min(planner.size(), MOST_LANES);
    }

    @Override
    public long memory() {
        return Long.MAX_VALUE;
    }

    @Override
    public ChunkOrientedStepBuilder<AllowedRun, ?> smallRuns(String name, Supplier<Assignment> assignment) {
        return context.jobs()
                .<AllowedRun, AllowedRun>chunkStep(name, Scale.CHUNK)
                .writer(new WorkerWriter(this, assignment));
    }

    @Override
    public RunOutcome largeRun(AllowedRun run, Assignment assignment, StepExecution step) {
        if (run.allowance().share() == Allowance.Share.ALL_WORKERS) {
            return new RunJob(context).run(run, attempt -> new PartReader(attempt, workers)::flow);
        }
        ask(List.of(run), assignment, step);
        return assignment.outcomes().getOrDefault(run.run().id(), RunOutcome.UNFINISHED);
    }

    /** Has a worker process and commit a chunk of small runs. Those that it has not stored leave the chunk, and so are not counted as written. */
    private record WorkerWriter(Cluster cluster, Supplier<Assignment> assignment) implements ItemWriter<AllowedRun> {

        @Override
        public void write(Chunk<? extends AllowedRun> chunk) {
            StepExecution step =
                    requireNonNull(StepSynchronizationManager.getContext()).getStepExecution();
            Map<Long, RunOutcome> outcomes = cluster.context
                    .database()
                    .outsideTransaction(() -> cluster.ask(List.copyOf(chunk.getItems()), assignment.get(), step));
            for (Iterator<? extends AllowedRun> runs = chunk.iterator(); runs.hasNext(); ) {
                if (outcomes.get(runs.next().run().id()) != RunOutcome.ENDED) {
                    runs.remove();
                }
            }
        }
    }

    /** Notes the outcomes in the assignment, and returns them. */
    private Map<Long, RunOutcome> ask(List<AllowedRun> runs, Assignment assignment, StepExecution step) {
        assignment.release();
        Choice choice = assignment.choice();
        Supervisor supervisor = context.supervisor();
        Store store = context.store();
        String queue =
                choice.worker().map(home -> Broker.queueOf(home.worker())).orElse(Broker.REQUESTS);
        RequestWriter writer =
                new RequestWriter(workers, queue, () -> supervisor.startClock().left(LONGEST_ASSIGNMENT));
        Chunk<Messages.Item> items = new Chunk<>();
        runs.forEach(one -> items.add(
                new Messages.WholeRun(one.run().id(), one.run().failedAttempt(), choice.scale(), one.allowance())));
        writer.beforeStep(step);
        try {
            writer.write(items);
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
        while (!writer.takeAnswers(BETWEEN_LOOKS, (sent, answer) -> answer.ifPresent(done -> note(done, assignment)))) {
            workers.look();
            if (supervisor.isOver()) {
                store.jobs().requestStop(step.getJobExecution().getId(), supervisor.whyPaused());
            }
            Optional<Run> first = store.runs().readable(runs.get(0).run().id());
            first.filter(run -> run.workStatus() == RunStatus.RUNNING).ifPresent(context.listener()::checkpointed);
        }
        return assignment.outcomes();
    }

    private void note(Messages.Done done, Assignment assignment) {
        assignment.outcomes().putAll(done.outcomes());
        if (!done.outcomes().containsValue(RunOutcome.BUSY)) {
            assignment.choice().series().forEach(series -> workers.noteHome(series.group(), done.by()));
        }
    }
}
