package dev.benares.runner.remote;

import dev.benares.core.runs.Run;
import dev.benares.runner.batch.BatchJobs;
import dev.benares.runner.batch.Supervisor;
import dev.benares.runner.batch.WorkContext;
import dev.benares.runner.batch.command.SmallRun;
import dev.benares.runner.batch.command.SmallRunProcessor;
import dev.benares.runner.batch.command.SmallRunWriter;
import dev.benares.runner.batch.run.RunJob;
import dev.benares.runner.database.Hold;
import dev.benares.runner.kind.CacheFiles;
import dev.benares.runner.kind.OneSolution;
import dev.benares.runner.plan.Allowance;
import dev.benares.runner.plan.AllowedRun;
import dev.benares.runner.plan.Places;
import dev.benares.runner.plan.Plan;
import dev.benares.runner.plan.RunOutcome;
import dev.benares.runner.plan.Scale;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.JournalHomes;
import dev.benares.runner.time.Stopwatch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.commons.logging.LogFactory;
import org.springframework.batch.infrastructure.item.Chunk;

/** Holds and does whole runs, by the processor, the writer and the job that a local thread uses. They share this worker's threads and memory. */
final class WholeRunProcessor {
    private final Services services;
    private final BatchJobs jobs;
    private final Places.Worker self;
    private final Semaphore free;

    WholeRunProcessor(Services services, Places.Worker self) {
        this.services = services;
        this.jobs = new BatchJobs(services.database());
        this.self = self;
        this.free = new Semaphore(self.threads(), true);
    }

    Messages.Done process(Messages.Request request) {
        List<Messages.WholeRun> asked = request.items().stream()
                .filter(Messages.WholeRun.class::isInstance)
                .map(Messages.WholeRun.class::cast)
                .toList();
        int needed = asked.stream().anyMatch(one -> one.allowance().share() != Allowance.Share.ONE_THREAD)
                ? self.threads()
                : 1;
        Stopwatch watch = new Stopwatch();
        try {
            if (services.pause().isRequested() || !free.tryAcquire(needed, 1, TimeUnit.SECONDS)) {
                throw new Broker.GiveBack();
            }
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
        Map<Long, RunOutcome> outcomes = new HashMap<>();
        try (Supervisor supervisor = new Supervisor(
                services, request.time().minus(watch.elapsed()), LogFactory.getLog(WholeRunProcessor.class)::info)) {
            supervisor.follow(request.job());
            if (supervisor.mayGoOn()) {
                holdAndDo(new WorkContext(services, jobs, supervisor, self.worker()), asked, outcomes);
            }
        } finally {
            free.release(needed);
        }
        return new Messages.Done(request.number(), self, watch.elapsed(), outcomes);
    }

    private void holdAndDo(WorkContext context, List<Messages.WholeRun> asked, Map<Long, RunOutcome> outcomes) {
        Map<Long, Hold> holds = context.store()
                .attempts()
                .holdFree(asked.stream().map(Messages.WholeRun::run).toList());
        try {
            Map<Long, Run> runs = context.store().runs().withIds(List.copyOf(holds.keySet())).stream()
                    .collect(Collectors.toMap(Run::id, run -> run));
            SmallRunProcessor processor = new SmallRunProcessor(context, outcomes::put);
            Chunk<SmallRun> done = new Chunk<>();
            for (Messages.WholeRun one : asked) {
                Run run = runs.get(one.run());
                if (run == null || !run.needsWork() || run.failedAttempt() > one.failedAttempt()) {
                    outcomes.put(one.run(), holds.containsKey(one.run()) ? RunOutcome.UNFINISHED : RunOutcome.BUSY);
                } else if (one.scale() == Scale.SMALL) {
                    Optional.ofNullable(processor.process(allowed(run, one.allowance())))
                            .ifPresent(done::add);
                } else {
                    context.supervisor().turnTo(run.id());
                    new JournalHomes(context.store()).note(Plan.groupOf(run.plan()), self.worker());
                    outcomes.put(run.id(), new RunJob(context).run(allowed(run, one.allowance())));
                }
            }
            new SmallRunWriter(context, outcomes::put).write(done);
            context.database().sync();
        } finally {
            holds.values().forEach(Hold::close);
        }
    }

    /** A run on one thread has that thread's part of this machine. One that has it all uses no more threads than it was allowed. */
    private AllowedRun allowed(Run run, Allowance asked) {
        return new AllowedRun(
                run,
                asked.withThreads(
                        asked.share() == Allowance.Share.ONE_THREAD
                                ? self.threads()
                                : Math.min(asked.threads(), self.threads())));
    }

    /** Waits for the runs under way to pause. */
    void close() {
        free.acquireUninterruptibly(self.threads());
        services.kinds().ofOneSolution().forEach(OneSolution::rest);
        CacheFiles.prune(services.room());
    }
}
