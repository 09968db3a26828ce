package dev.benares.runner.app;

import static java.util.Objects.requireNonNull;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.runner.batch.AttemptJob;
import dev.benares.runner.batch.BatchJobs;
import dev.benares.runner.batch.Failures;
import dev.benares.runner.batch.LocalRounds;
import dev.benares.runner.batch.Services;
import dev.benares.runner.batch.Supervisor;
import dev.benares.runner.batch.WorkListener;
import dev.benares.runner.database.Hold;
import dev.benares.runner.kind.DivisibleWork;
import dev.benares.runner.kind.OneSolution;
import dev.benares.runner.kind.RunKind;
import dev.benares.runner.remote.Broker;
import dev.benares.runner.remote.RemoteRounds;
import dev.benares.runner.store.RunBusyException;
import dev.benares.runner.store.Store;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The runs that one command works on. It holds them all from the start, and does them in order until it must pause. */
public final class HeldRuns implements AutoCloseable {
    /** Queuing so many takes long enough for a user to wonder. */
    private static final int MANY = 1000;

    private final Services services;
    private final Store store;
    private final WorkOptions options;
    private final BatchJobs jobs;
    private final WorkListener listener;
    private final @Nullable Broker broker;
    private final List<Run> runs = new ArrayList<>();
    private final Map<Long, Hold> holds = new LinkedHashMap<>();

    /** The runs as they stand after the work, and whether any failed or was halted by a full disk. */
    public record Result(List<Run> runs, boolean failed) {}

    public HeldRuns(Services services, WorkOptions options, WorkListener listener) {
        this.listener = listener;
        this.services = services;
        this.store = services.store();
        this.options = options;
        // A broker that cannot be reached is refused before any run is queued.
        this.broker = options.broker() == null
                ? null
                : new Broker(options.broker(), store.database()::instance, listener::notice);
        this.jobs = new BatchJobs(store.database());
    }

    /** Throws {@link RunBusyException} if a twin is being worked on; nothing is changed then. */
    public void takeOn(Planner planner) {
        if (planner.size() >= MANY) {
            listener.notice("Queuing " + Figures.count(planner.size(), "run") + ".");
        }
        store.database().atomically(() -> takeOn(planner.runs(store)));
    }

    /** Throws {@link RunBusyException} if another process is working on one of them. */
    public void takeOn(List<Run> wanted) {
        List<RunBusyException> busy = holdFree(wanted);
        if (!busy.isEmpty()) {
            throw busy.get(0);
        }
    }

    private List<RunBusyException> holdFree(List<Run> wanted) {
        List<Long> unfinished =
                wanted.stream().filter(run -> !run.isCompleted()).map(Run::id).toList();
        holds.putAll(unfinished.isEmpty() ? Map.of() : store.attempts().holdFree(unfinished));
        List<RunBusyException> busy = new ArrayList<>();
        for (Run run : wanted) {
            if (run.isCompleted() || holds.containsKey(run.id())) {
                runs.add(run);
            } else {
                busy.add(new RunBusyException(run.id(), run.label()));
            }
        }
        return busy;
    }

    /** Takes on those that are free, and returns why the others are not. Throws if there is then nothing to do. */
    public List<RunBusyException> takeOnFree(List<Run> wanted) {
        List<RunBusyException> busy = holdFree(wanted);
        if (!busy.isEmpty() && holds.isEmpty()) {
            throw busy.get(0);
        }
        return busy;
    }

    /** Works until all is done or a pause is due. */
    public Result work() {
        try (Supervisor supervisor = new Supervisor(services, Set.copyOf(holds.keySet()), options.limit(), listener)) {
            if (holds.size() > 1 && options.broker() == null) {

                services.kinds()
                        .ofOneSolution()
                        .forEach(kind -> kind.warmUp(
                                runs.stream()
                                        .filter(run -> !run.isCompleted()
                                                && run.plan().kind().equals(kind.label()))
                                        .toList(),
                                services.pause()::isRequested));
            }
            for (long id : List.copyOf(holds.keySet())) {
                supervisor.turnTo(id);
                if (!supervisor.mayGoOn()) {
                    break;
                }
                finish(id, supervisor);
                requireNonNull(holds.remove(id)).close();
            }
            supervisor.tidyUp();
            List<Run> ended = runs();
            return new Result(ended, supervisor.isHalted() || ended.stream().anyMatch(Run::isBad));
        }
    }

    /** An attempt that loses its server is followed by another, once that is back. */
    private void finish(long id, Supervisor supervisor) {
        boolean again = true;
        while (again) {
            try {
                Run run = store.runs().get(id);
                if (!run.isCompleted()) {
                    run = attempt(run, supervisor);
                }
                again = run.status() == RunStatus.INTERRUPTED && supervisor.mayGoOn();
            } catch (RuntimeException e) {
                if (!Failures.isPassing(e)) {
                    throw e;
                }
            }
        }
    }

    private Run attempt(Run run, Supervisor supervisor) {
        Broker workers = broker;
        if (workers != null && services.kindOf(run).sharing(run.plan()) == RunKind.Sharing.MACHINES) {
            return new AttemptJob(services, supervisor, run, 1, options.checkpoint())
                    .work(
                            jobs,
                            null,
                            (job, work) -> new RemoteRounds(
                                    job, (DivisibleWork<?, ?>) work, supervisor, workers, options.checkpoint()));
        } else if (workers != null) {
            listener.notice(
                    "The work of " + run.label() + " cannot be divided, so it is done here and not by workers.");
        }
        return new AttemptJob(services, supervisor, run, options.threads(), options.checkpoint())
                .work(jobs, null, LocalRounds::of);
    }

    /** The runs that were taken on, as they stand. */
    public List<Run> runs() {
        return store.runs().refreshed(runs);
    }

    @Override
    public void close() {
        holds.values().forEach(Hold::close);
        holds.clear();
        services.kinds().ofOneSolution().forEach(OneSolution::rest);
        if (broker != null) {
            broker.close();
        }
    }
}
