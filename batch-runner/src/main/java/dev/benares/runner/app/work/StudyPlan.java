package dev.benares.runner.app.work;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.StoreMode;
import dev.benares.runner.app.Order;
import dev.benares.runner.app.Planner;
import dev.benares.runner.app.WorkOptions;
import dev.benares.runner.batch.Services;
import dev.benares.runner.batch.Terms;
import dev.benares.runner.database.Location;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a study asks for, held against what is stored. Making one changes nothing. */
public final class StudyPlan {
    final List<Track> tracks = new ArrayList<>();

    private final Order.Study study;
    private final Function<PuzzleSpec, Puzzle> puzzles;

    /** How many of a study's runs are finished, begun or queued, and not there yet. An open end counts as its next size. */
    public record Counts(int done, int unfinished, int missing) {}

    public StudyPlan(Order.Study study, Function<PuzzleSpec, Puzzle> puzzles) {
        this.study = study;
        this.puzzles = puzzles;
        Map<Object, String> formulas = new HashMap<>();
        for (Order.Solve solve : study.solves()) {
            List<RunPlan> plans = solve.plans();
            for (RunPlan plan : plans) {
                String formula = String.valueOf(plan.extent().formula());
                if (!formulas.computeIfAbsent(plan.identity(), unused -> formula)
                        .equals(formula)) {
                    throw new BadInputException("Two tables ask for the same run ("
                            + plan.puzzle().variant() + ", size "
                            + plan.puzzle().size() + ") with different predictions. Give each a name of its own.");
                }
            }
            WorkOptions options = solve.options();
            for (List<RunPlan> series : plans.stream()
                    .collect(Collectors.groupingBy(Series::keyOf, LinkedHashMap::new, Collectors.toList()))
                    .values()) {
                List<RunPlan> bySize = series.stream()
                        .sorted(Comparator.comparingInt(plan -> plan.puzzle().size()))
                        .toList();
                Track track = new Track(
                        bySize.get(bySize.size() - 1),
                        new Terms(
                                options.threads(),
                                options.checkpoint(),
                                solve.budget(),
                                true,
                                series.get(0).extent().prove(),
                                false,
                                false),
                        solve.task());
                track.add(bySize);
                tracks.add(track);
            }
        }
    }

    /** Finds the stored runs, and follows each open end as far as they go. */
    KnownRuns find(Services services) {
        KnownRuns known = new KnownRuns(services);
        known.refresh(study.solves().stream().anyMatch(Order.Solve::anew));
        for (Track track : tracks) {
            int from = 0;
            do {
                track.steps.subList(from, track.steps.size()).forEach(known::find);
                from = track.steps.size();
            } while (isCounted(track.steps.get(from - 1).run) && track.extend(puzzles));
        }
        return known;
    }

    private static boolean isCounted(@Nullable Run run) {
        return run != null && (run.isCompleted() || run.awaitsProof());
    }

    /** {@code services} is null where there is no database yet. */
    public Counts counts(@Nullable Services services) {
        Optional.ofNullable(services).ifPresent(this::find);
        Set<Object> seen = new HashSet<>();
        int[] counts = new int[3];
        for (Track track : tracks) {
            boolean blocked = false;
            for (Track.Step step : track.steps) {
                Run run = step.run;
                blocked |= services != null
                        && run != null
                        && track.isBlockedBy(run, services.room().bytes());
                if (seen.add(List.of(step.plan.identity(), step.copy)) && !(blocked && run == null)) {
                    counts[run == null ? 2 : blocked || track.isSettled(step) ? 0 : 1]++;
                }
            }
        }
        return new Counts(counts[0], counts[1], counts[2]);
    }

    /** Refuses rows that cannot fit the disk. */
    public StudyPlan checkRoom(Location database) {
        Planner.checkRoom(
                database,
                tracks.stream()
                        .flatMap(track -> track.steps.stream()
                                .filter(step -> step.plan.store() == StoreMode.ROWS && track.terms.budget() == null)
                                .map(step -> step.plan.length())),
                study.options());
        return this;
    }
}
