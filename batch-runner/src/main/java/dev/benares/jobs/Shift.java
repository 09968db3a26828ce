package dev.benares.jobs;

import dev.benares.core.moves.Position;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunKind;
import dev.benares.report.runs.RunPlan;
import dev.benares.report.runs.RunStatus;
import dev.benares.core.engine.Solver;
import dev.benares.report.runs.Verdict;

import static java.util.Objects.requireNonNull;

import dev.benares.broker.Broker;
import dev.benares.database.Hold;
import dev.benares.database.Location;
import dev.benares.store.Boards;
import dev.benares.store.MoveRows;
import dev.benares.store.Store;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The runs that one command works on. It holds them all from the start, and does them in order until it must pause. */
public final class Shift implements AutoCloseable {
    private final Workplace workplace;
    private final Store store;
    private final WorkOptions options;
    private final BatchJobs jobs;
    private final List<Long> runs = new ArrayList<>();
    private final Map<Long, Hold> holds = new LinkedHashMap<>();

    /** The runs as they stand after the work, and whether any failed or was halted by a full disk. */
    public record Result(List<Run> runs, boolean failed) {}

    public Shift(Workplace workplace, WorkOptions options) {
        this.workplace = workplace;
        this.store = workplace.store();
        this.options = options;
        if (options.broker() != null) {
            // A broker that cannot be reached is refused before any run is queued.
            new Broker(options.broker(), store.database().identity(), notice -> {}).close();
        }
        this.jobs = new BatchJobs(store.database());
    }

    /** Refuses rows that cannot fit the disk, unless the work is limited in time. */
    public static void checkRoom(Location file, BigInteger rows, WorkOptions options) {
        if (options.limit() == null) {
            MoveRows.checkRoom(
                    file,
                    rows,
                    "Solve a window (--from, --count), limit the time (--for), or keep every move in little space (--store blocks).");
        }
    }

    /**
     * Takes on a run for each plan: an unfinished twin where there is one, unless the order says anew, and else a new run.
     * A sweep that is continued keeps the runs that it had already completed.
     *
     * @throws RunBusyException if a twin is being worked on; nothing is changed then
     */
    public void takeOn(Order order) {
        List<RunPlan> plans = order.plans();
        store.database().atomically(() -> {
            List<Run> twins = order.anew() ? new ArrayList<>() : twinsToContinue(plans);
            Run sibling = twins.isEmpty() ? null : twins.get(0);
            for (RunPlan plan : plans) {
                Run run = twins.stream()
                        .filter(twin -> twin.plan().isTwinOf(plan))
                        .findFirst()
                        .orElse(null);
                if (run == null) {
                    run = queue(plan, order, sibling);
                } else if (plan.replayAll() && !run.isCompleted()) {
                    store.runs().replayAllFromNow(run);
                }
                twins.remove(run);
                sibling = run;
                takeOn(run);
            }
        });
    }

    private Run queue(RunPlan plan, Order order, @Nullable Run sibling) {
        Position start = plan.kind() == RunKind.MOVES
                ? Solver.positionBefore(
                        workplace.puzzles().apply(plan.puzzle()), plan.range().first())
                : new Position("");
        Run run = store.runs().queue(plan, start, sibling);
        if (plan.kind() == RunKind.BOARDS) {
            new Boards(store).add(run, order.boards());
        }
        return run;
    }

    /** The unfinished twins, latest series first, and then the completed runs of that series. */
    private List<Run> twinsToContinue(List<RunPlan> plans) {
        List<Run> unfinished = store.runs().unfinished().stream()
                .filter(run -> plans.stream().anyMatch(run.plan()::isTwinOf))
                .toList();
        if (unfinished.isEmpty()) {
            return new ArrayList<>();
        }
        List<Run> series = store.runs().seriesOf(unfinished.get(unfinished.size() - 1));
        Set<Run> twins = new LinkedHashSet<>(
                unfinished.stream().filter(Set.copyOf(series)::contains).toList());
        twins.addAll(unfinished);
        twins.addAll(series.stream().filter(Run::isCompleted).toList());
        return new ArrayList<>(twins);
    }

    /** Throws {@link RunBusyException} if another process is working on the run. */
    public void takeOn(Run run) {
        if (!run.isCompleted()) {
            holds.put(run.id(), store.attempts().hold(run));
        }
        runs.add(run.id());
    }

    /** Works until all is done or a pause is due. */
    public Result work(WorkListener listener) {
        try (Supervisor supervisor = new Supervisor(workplace, Set.copyOf(holds.keySet()), options.limit(), listener)) {
            if (holds.size() > 1 && options.broker() == null) {
                WarmUp.run(
                        workplace,
                        store.database()
                                .inTransaction(() -> holds.keySet().stream()
                                        .map(store.runs()::get)
                                        .toList()));
            }
            for (long id : List.copyOf(holds.keySet())) {
                if (!supervisor.mayGoOn()) {
                    break;
                }
                finish(id, supervisor, listener);
                requireNonNull(holds.remove(id)).close();
            }
            supervisor.tidyUp();
            List<Run> ended = runs();
            return new Result(
                    ended,
                    supervisor.isHalted()
                            || ended.stream()
                                    .anyMatch(run ->
                                            run.status() == RunStatus.FAILED || run.verdict() == Verdict.MISMATCH));
        }
    }

    /** An attempt that loses its server is followed by another, once that is back. */
    private void finish(long id, Supervisor supervisor, WorkListener listener) {
        boolean again = true;
        while (again) {
            try {
                Run run = store.runs().get(id);
                if (!run.isCompleted()) {
                    run = AttemptJob.of(
                                    workplace,
                                    supervisor,
                                    options,
                                    run,
                                    run.plan().range())
                            .work(jobs);
                    listener.ended(run);
                }
                again = run.status() == RunStatus.INTERRUPTED && supervisor.mayGoOn();
            } catch (RuntimeException e) {
                if (!Failures.isPassing(e)) {
                    throw e;
                }
            }
        }
    }

    /** The runs that were taken on, as they stand. */
    public List<Run> runs() {
        return store.database()
                .inTransaction(() -> runs.stream().map(store.runs()::get).toList());
    }

    @Override
    public void close() {
        holds.values().forEach(Hold::close);
        holds.clear();
    }
}
