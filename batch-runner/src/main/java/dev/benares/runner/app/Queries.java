package dev.benares.runner.app;

import dev.benares.core.moves.MismatchException;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.report.json.Json;
import dev.benares.report.text.RunTable;
import dev.benares.report.text.WorkSummary;
import dev.benares.runner.batch.Services;
import dev.benares.runner.kind.RunView;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** Reads runs for every command, report and page. It never writes, and reads each run at one moment. */
public final class Queries {
    private final Services services;
    private final Agenda agenda;
    private final UnaryOperator<Run> outlooks;

    /** It reads the schedules at most once, so make a new one for each look. */
    public Queries(Services services, Agenda agenda) {
        this.services = services;
        this.agenda = agenda;
        this.outlooks = agenda.outlooks();
    }

    public Services services() {
        return services;
    }

    public Agenda agenda() {
        return agenda;
    }

    /** With what its figures alone would hide. */
    public Run remarked(Run run) {
        try {
            return run.damage() == null
                    ? outlooks.apply(run)
                            .withRemark(
                                    run.status() == RunStatus.OVER_BUDGET
                                            ? overBudget(run)
                                            : services.kindOf(run).remark(services.store(), run))
                    : damaged(run, run.damage());
        } catch (MismatchException e) {
            return damaged(run, String.valueOf(e.getMessage()));
        }
    }

    private static String overBudget(Run run) {
        Long memory = run.effort().overMemory();
        return memory == null
                ? "It is over its budget of time, after " + Figures.duration(run.seconds())
                        + ". A larger --budget takes it up."
                : "It is over its budget of memory, " + Figures.bytes(BigInteger.valueOf(memory))
                        + ". A larger BENARES_SEARCH_MEMORY takes it up.";
    }

    private static Run damaged(Run run, String damage) {
        return run.withDamage(damage)
                .withRemark("It is damaged: " + damage + " Mend it with 'benares verify " + run.id() + " --repair'.");
    }

    public List<Run> shown(List<Run> runs) {
        return services.database()
                .reading(() -> runs.stream().map(this::remarked).toList());
    }

    /** Looks at a run as it is now; empty if it has gone. */
    public <T> Optional<T> look(long id, BiFunction<Run, RunView, T> look) {
        return services.database()
                .reading(() -> services.store()
                        .runs()
                        .readable(id)
                        .map(this::remarked)
                        .map(run -> look.apply(run, services.kindOf(run).describe(services.store(), run))));
    }

    public List<Json> json(List<Run> runs) {
        return services.database()
                .reading(() -> runs.stream()
                        .flatMap(run -> look(run.id(), (now, view) -> view.json()).stream())
                        .toList());
    }

    public String table(List<Run> runs, int width) {
        return runs.isEmpty() ? "" : RunTable.of(shown(runs), width);
    }

    /** The table of a command's runs, and what they have found. */
    public String summary(List<Run> runs, int width) {
        return runs.size() == 1
                ? table(runs, width)
                        + look(runs.get(0).id(), (run, view) -> view.findings(width))
                                .orElse("")
                : WorkSummary.of(
                        shown(runs),
                        run -> services.database()
                                .reading(() -> services.store().runs().seriesOf(run)),
                        width);
    }
}
