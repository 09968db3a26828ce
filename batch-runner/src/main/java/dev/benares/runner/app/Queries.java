package dev.benares.runner.app;

import dev.benares.core.moves.MismatchException;
import dev.benares.core.runs.Mishaps;
import dev.benares.core.runs.Run;
import dev.benares.report.json.Json;
import dev.benares.report.text.RunRemarks;
import dev.benares.report.text.RunTable;
import dev.benares.report.text.WorkSummary;
import dev.benares.runner.kind.RunView;
import dev.benares.runner.services.Services;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads runs for every command, report and page. It never writes, and reads each run at one moment. A run in which it comes upon damage is shown as damaged, and noted among the {@link Services#suspects}. */
public final class Queries {
    private static final int READ_TOGETHER = 32;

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
        if (run.damage() != null) {
            return run.contradictions().isEmpty() ? damaged(run, run.damage()) : suspected(run, run.damage());
        }
        try {
            String remark = Stream.of(RunRemarks.of(run), services.kindOf(run).remark(services.store(), run))
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining(" "));
            return outlooks.apply(run).withRemark(remark.isEmpty() ? null : remark);
        } catch (MismatchException e) {
            return suspected(run, String.valueOf(e.getMessage()));
        }
    }

    private Run suspected(Run run, String damage) {
        services.suspects().add(run.id());
        return damaged(run, damage);
    }

    private static Run damaged(Run run, String damage) {
        return run.withDamage(damage).withRemark("It " + Mishaps.damage(run.id(), damage));
    }

    public List<Run> shown(List<Run> runs) {
        return services.database()
                .reading(() -> runs.stream().map(this::remarked).toList());
    }

    /** Looks at a run as it is now; empty if it has gone. If that comes upon damage, it looks again at the run as a damaged one. */
    public <T> Optional<T> look(long id, BiFunction<Run, RunView, T> look) {
        return services.database()
                .reading(() -> services.store().runs().readable(id).map(run -> lookAt(run, look)));
    }

    /** Looks at each of some runs as it is now, and passes over any that has gone. A few are read together, and a solve gets its turn between those. */
    public void lookAtEach(List<Run> runs, BiFunction<Run, RunView, ?> look) {
        for (int first = 0; first < runs.size(); first += READ_TOGETHER) {
            List<Long> ids = runs.subList(first, Math.min(runs.size(), first + READ_TOGETHER)).stream()
                    .map(Run::id)
                    .toList();
            services.database()
                    .reading(() -> services.store().runs().readable(ids).stream()
                            .map(run -> lookAt(run, look))
                            .toList());
        }
    }

    private <T> T lookAt(Run stored, BiFunction<Run, RunView, T> look) {
        Run run = remarked(stored);
        try {
            return look.apply(run, services.kindOf(run).describe(services.store(), run));
        } catch (MismatchException e) {
            Run damaged = suspected(run, String.valueOf(e.getMessage()));
            return look.apply(damaged, services.kindOf(run).describe(services.store(), damaged));
        }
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
