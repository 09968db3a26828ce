package dev.benares.runner.kind.census;

import static java.util.Objects.requireNonNull;

import dev.benares.core.moves.MismatchException;
import dev.benares.core.search.Census;
import dev.benares.core.search.CensusPlan;
import dev.benares.report.runs.Run;
import dev.benares.runner.kind.Work;
import dev.benares.runner.store.Gain;
import dev.benares.runner.time.WorkTimer;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An item is a checkpoint's worth of the search: many small depths, or part of a large one. */
final class CensusWork implements Work<Duration, CensusWork.Timed> {
    private final CensusRows rows;
    private final Run run;
    private final Setting setting;
    private @Nullable Census census;
    private boolean finished;

    record Timed(Census.Step step, Duration cpu) {}

    CensusWork(CensusRows rows, Run run, Setting setting) {
        this.rows = rows;
        this.run = run;
        this.setting = setting;
    }

    @Override
    public void begin() {
        CensusPlan plan = CensusKind.planOf(run);
        CensusTask.checkMemory(plan);
        rows.verify(run, false).stream().findFirst().ifPresent(problem -> {
            throw new MismatchException(
                    problem + " 'benares verify " + run.id() + " --repair' takes the census again.");
        });
        census = new Census(plan, rows.cursor(run), rows.pieces(run));
    }

    @Override
    public List<Duration> nextRound(Duration time) {
        return finished ? List.of() : List.of(time);
    }

    @Override
    public Timed process(Duration time) {
        WorkTimer watch = new WorkTimer();
        return new Timed(
                requireNonNull(census).goOn(() -> setting.cutShort().getAsBoolean() || watch.exceeds(time)),
                watch.cpu());
    }

    @Override
    public Gain save(List<Timed> results) {
        Timed only = results.get(0);
        finished = only.step().finished();
        return new Gain(rows.save(run.id(), only.step()), only.cpu());
    }
}
