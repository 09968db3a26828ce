package dev.benares.runner.kind.census;

import static java.util.Objects.requireNonNull;

import dev.benares.core.memory.OutOfRoomException;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.puzzle.QuickSearch;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.search.breadth.Census;
import dev.benares.core.search.breadth.CensusPlan;
import dev.benares.core.search.breadth.StateSpace;
import dev.benares.runner.kind.Helpers;
import dev.benares.runner.kind.MappedPages;
import dev.benares.runner.kind.Work;
import dev.benares.runner.settings.SearchRoom;
import dev.benares.runner.store.Gain;
import dev.benares.runner.store.Store;
import dev.benares.runner.time.Stopwatch;
import dev.benares.runner.time.WorkTimer;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.logging.LogFactory;
import org.jspecify.annotations.Nullable;

/** An item is a checkpoint's worth of the search, on all threads: many small depths, or part of a large one. */
final class CensusWork implements Work<Duration, CensusWork.Reached> {
    /** Positions are saved after this many times as long as that takes, so it costs under a tenth. */
    private static final int WORK_FOR_A_SNAPSHOT = 12;

    private static final double FIRST_BYTES_A_SECOND = 5e8;

    private final CensusRows rows;
    private final Run run;
    private final Setting setting;

    private final Snapshot snapshot;
    private final List<Long> stored = new ArrayList<>();
    private @Nullable Running running;
    private @Nullable Integer searched;
    private int compared;
    private boolean unsaved;
    private boolean endIsStored;
    private volatile boolean finished;
    private volatile boolean differs;
    private Stopwatch sinceSnapshot = new Stopwatch();
    private double bytesASecond = FIRST_BYTES_A_SECOND;

    private record Running(StateSpace space, Census census, MappedPages memory, Helpers helpers) {}

    /** How the census stood at the end of a round. It goes on while this is saved. */
    record Reached(List<Long> levels, CensusRows.Cursor cursor, Duration cpu) {}

    CensusWork(Store store, Run run, Setting setting, SearchRoom room) {
        this.rows = new CensusRows(store);
        this.run = run;
        this.setting = setting;

        this.snapshot = new Snapshot(room.folder(), store, run);
    }

    @Override
    public void begin() {
        CensusPlan plan = CensusKind.planOf(run);
        CensusTask.shortage(plan, setting.memory()).ifPresent(reason -> {
            throw new OutOfRoomException(reason, true);
        });
        rows.verify(run, false).stream().findFirst().ifPresent(problem -> {
            throw new MismatchException(problem + advice());
        });
        stored.addAll(rows.levels(run));
        StateSpace space = plan.space().get();
        MappedPages memory = new MappedPages();
        Census census = stored.isEmpty() ? null : snapshot.load(space, memory).orElse(null);
        if (census == null) {
            memory.free();
            memory = new MappedPages();
            census = new Census(space, memory);
        }
        running = new Running(space, census, memory, new Helpers(setting.threads()));
        searched = plan.transfer() == null && run.plan().puzzle().isSearched() ? rows.searchedBefore(run) : null;
        sinceSnapshot = new Stopwatch();
    }

    private String advice() {
        return " 'benares verify " + run.id() + " --repair' takes the census again.";
    }

    private Census census() {
        return requireNonNull(running).census();
    }

    @Override
    public List<Duration> nextRound(Duration time) {
        return finished ? List.of() : List.of(time);
    }

    @Override
    public boolean mayRunAhead() {
        return true;
    }

    @Override
    public Reached process(Duration time) {
        WorkTimer watch = new WorkTimer();
        Helpers helpers = requireNonNull(running).helpers();
        unsaved = false;
        census().goOn(helpers, () -> setting.cutShort().getAsBoolean() || watch.exceeds(time));
        unsaved = !census().isFinished();
        if (census().isFinished()
                && !finished
                && searched == null
                && run.plan().puzzle().isSearched()) {
            try (QuickSearch search = new QuickSearch()) {
                searched = requireNonNull(search.distance(run.plan().puzzle())).intValueExact();
            } catch (OutOfRoomException e) {
                LogFactory.getLog(CensusWork.class).info("The shortest transfer is held against no search", e);
            }
        } else if (unsaved
                && Figures.seconds(sinceSnapshot.elapsed())
                        > Math.max(1, WORK_FOR_A_SNAPSHOT * census().search().bytesBegun() / bytesASecond)) {
            saveSnapshot();
        }
        finished = census().isFinished();
        List<Long> levels = List.copyOf(census().levels());
        return new Reached(
                levels,
                new CensusRows.Cursor(levels.size() - 1, census().transfer(), finished, searched),
                watch.cpu().plus(helpers.takeCpu()));
    }

    private void saveSnapshot() {
        unsaved = false;
        Stopwatch writing = new Stopwatch();
        snapshot.save(census(), requireNonNull(running).space());
        bytesASecond =
                Math.max(1 << 26, census().search().bytesBegun()) / Math.max(0.1, Figures.seconds(writing.elapsed()));
        sinceSnapshot = new Stopwatch();
    }

    /** Depths that are found again must be as they were stored. */
    @Override
    public Gain save(List<Reached> results) {
        Reached reached = results.get(0);
        List<Long> levels = reached.levels();
        for (; compared < Math.min(levels.size(), stored.size()); compared++) {
            if (!levels.get(compared).equals(stored.get(compared))) {
                differs = true;
                throw new MismatchException(
                        "Depth " + compared + " has " + levels.get(compared) + " positions now, and "
                                + stored.get(compared) + " were stored. Delete the run, and take the census again.");
            }
        }
        // Two rounds may be committed in either order.
        if (levels.size() < stored.size() || endIsStored) {
            return new Gain(BigInteger.ZERO, reached.cpu());
        }
        List<Long> fresh = levels.subList(stored.size(), levels.size());
        BigInteger gained = rows.save(run.id(), reached.cursor(), fresh);
        stored.addAll(fresh);
        endIsStored = reached.cursor().finished();
        return new Gain(gained, reached.cpu());
    }

    @Override
    public void end() {
        if (running != null) {
            try (Helpers unused = running.helpers()) {
                if (unsaved && !differs) {
                    saveSnapshot();
                }
            } finally {
                running.memory().free();
            }
        }
    }

    @Override
    public void finish() {
        if (rows.cursor(run).finished()) {
            snapshot.delete();
        }
    }
}
