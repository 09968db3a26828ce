package dev.benares.runner.app;

import static java.math.BigInteger.ZERO;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import dev.benares.report.runs.StoreMode;
import dev.benares.runner.database.Location;
import dev.benares.runner.store.RowRoom;
import dev.benares.runner.store.Store;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns a request into runs. Making one checks the request, and changes nothing. */
public final class Planner {
    private final Request request;
    private final Function<PuzzleSpec, Puzzle> puzzles;
    private final List<RunPlan> plans;

    public Planner(Request request, Function<PuzzleSpec, Puzzle> puzzles) {
        this.request = request;
        this.puzzles = puzzles;
        this.plans = request.task().plans(request.name(), puzzles);
    }

    public boolean continues(Run run) {
        return !request.anew() && plans.stream().anyMatch(run.plan()::isTwinOf);
    }

    public Planner checkRoom(Location database) {
        checkRoom(
                database,
                plans.stream().filter(plan -> plan.store() == StoreMode.ROWS).map(RunPlan::length),
                request.options());
        return this;
    }

    /** Refuses rows that cannot fit the disk, unless the work is limited in time. */
    public static void checkRoom(Location database, Stream<BigInteger> rows, WorkOptions options) {
        if (options.limit() == null) {
            RowRoom.check(
                    database,
                    rows.reduce(ZERO, BigInteger::add),
                    "Solve a window (--from, --count), limit the time (--for), or keep every move in little space (--store blocks).");
        }
    }

    /**
     * A run for each plan: an unfinished twin where there is one, unless the request says anew, and else a new run. A sweep
     * that is continued keeps the runs that it had already completed. Call it within a transaction.
     */
    List<Run> runs(Store store) {
        List<Run> twins = request.anew() ? new ArrayList<>() : twinsToContinue(store);
        Run sibling = twins.isEmpty() ? null : twins.get(0);
        List<Run> runs = new ArrayList<>();
        for (RunPlan plan : plans) {
            Run run = twins.stream()
                    .filter(twin -> twin.plan().isTwinOf(plan))
                    .findFirst()
                    .orElse(null);
            if (run == null) {
                run = store.runs().queue(plan, sibling);
                request.task().prepare(store, run, puzzles);
            } else if (plan.replayAll() && !run.isCompleted()) {
                store.runs().replayAllFromNow(run);
            }
            twins.remove(run);
            sibling = run;
            runs.add(run);
        }
        return runs;
    }

    /** The unfinished twins, latest series first, and then the completed runs of that series. */
    private List<Run> twinsToContinue(Store store) {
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
}
