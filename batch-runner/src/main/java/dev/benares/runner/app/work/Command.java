package dev.benares.runner.app.work;

import dev.benares.core.options.Request;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.runner.app.WorkOptions;
import dev.benares.runner.batch.BatchJobs;
import dev.benares.runner.batch.Supervisor;
import dev.benares.runner.batch.WorkContext;
import dev.benares.runner.batch.WorkListener;
import dev.benares.runner.batch.command.CommandJob;
import dev.benares.runner.batch.command.ThisMachine;
import dev.benares.runner.batch.command.Workplace;
import dev.benares.runner.kind.OneSolution;
import dev.benares.runner.plan.Planner;
import dev.benares.runner.remote.Broker;
import dev.benares.runner.remote.BrokerAddress;
import dev.benares.runner.remote.Cluster;
import dev.benares.runner.services.Services;
import java.util.List;
import java.util.function.Consumer;

/** Carries out one command or firing that works on runs, as a job. */
public final class Command {
    /** Queuing so many takes long enough for a user to wonder. */
    private static final int MANY = 1000;

    private final Services services;
    private final WorkListener listener;

    /**
     * The runs as they stand after the work.
     *
     * @param status {@code FAILED} if any has failed, is wrong, or was halted for want of room
     * @param skipped whether any was left to another process
     */
    public record Result(RunStatus status, List<Run> runs, Findings.News findings, boolean skipped) {
        /** Damage fails a command even where its job has done all that it was asked. */
        public boolean hasFailed() {
            return status == RunStatus.FAILED || runs.stream().anyMatch(run -> run.damage() != null);
        }
    }

    public Command(Services services, WorkListener listener) {
        this.services = services;
        this.listener = listener;
    }

    public Result run(Request request, Planner planner, WorkOptions options) {
        return run(request, planner, options, runs -> {});
    }

    /** {@code planned} is as in {@link CommandJob.Heading}. */
    public Result run(Request request, Planner planner, WorkOptions options, Consumer<List<Run>> planned) {
        Findings findings = new Findings(services.store());
        BrokerAddress address = options.broker();
        // A broker that cannot be reached is refused before any run is queued.
        try (Broker broker =
                        address == null ? null : new Broker(address, services.database()::instance, listener::notice);
                Supervisor supervisor = new Supervisor(services, options.limit(), listener)) {
            if (planner.size() >= MANY && planner.queuesAtTheStart()) {
                listener.notice("Queuing " + Figures.count(planner.size(), "run") + ".");
            }
            // The options that only say how to work are left out, and with them the broker's address.
            String line = request.without(WorkOptions.OPTIONS).line();
            WorkContext context = new WorkContext(services, new BatchJobs(services.database()), supervisor, null);
            Workplace workplace =
                    broker == null ? new ThisMachine(context, planner.methodsCompared()) : new Cluster(context, broker);
            CommandJob.Result ended = new CommandJob(
                            context, workplace, new CommandJob.Heading(request.command(), line, planned))
                    .run(planner);
            listener.jobEnded();
            supervisor.tidyUp();
            return new Result(
                    ended.status(),
                    ended.runs(),
                    findings.news(ended.series(), ended.runs(), listener::notice),
                    ended.skipped());
        } finally {
            services.kinds().ofOneSolution().forEach(OneSolution::rest);
        }
    }
}
