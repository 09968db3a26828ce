package dev.benares.runner.app.work;

import static java.util.Objects.requireNonNull;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.SeriesKey;
import dev.benares.core.runs.StoreMode;
import dev.benares.runner.app.Order;
import dev.benares.runner.app.Planner;
import dev.benares.runner.app.WorkOptions;
import dev.benares.runner.batch.Services;
import dev.benares.runner.batch.Terms;
import dev.benares.runner.database.Location;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a study asks for, held against what is stored. Making one changes nothing. */
public final class StudyPlan {
    final List<Track> tracks = new ArrayList<>();

    private final Order.Study study;
    private final StudyWishes wishes;
    private final Function<PuzzleSpec, Puzzle> puzzles;

    /** How many of a study's runs are finished, begun or queued, and not there yet. An open end counts as its next size. */
    public record Counts(int done, int unfinished, int missing) {}

    public StudyPlan(Order.Study study, Function<PuzzleSpec, Puzzle> puzzles) {
        this.study = study;
        this.puzzles = puzzles;

        for (Order.Solve solve : study.solves()) {
            List<RunPlan> plans = solve.plans();

            WorkOptions options = solve.options();
            for (List<RunPlan> series : plans.stream()
                    .collect(Collectors.groupingBy(SeriesKey::of, LinkedHashMap::new, Collectors.toList()))
                    .values()) {
                List<RunPlan> bySize = series.stream()
                        .sorted(Comparator.comparingInt(plan -> plan.puzzle().size()))
                        .toList();
                Track track = new Track(
                        bySize.get(bySize.size() - 1),
                        new Terms(options.threads(), options.checkpoint(), solve.budget(), true, true, false, false),
                        solve.task());
                track.add(bySize);
                tracks.add(track);
            }
        }
        this.wishes = new StudyWishes(tracks, study.fromFile());
    }

    /** Finds the stored runs, and follows each open end as far as they go. */
    KnownRuns find(Services services) {
        KnownRuns known = new KnownRuns(services, wishes);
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
        return run != null && run.isCompleted();
    }

    /** {@code services} is null where there is no database yet. */
    public Counts counts(@Nullable Services services) {
        Optional.ofNullable(services).ifPresent(this::find);
        Set<Object> seen = new HashSet<>();
        Set<Object> proved = tracks.stream()
                .filter(Track::proves)
                .flatMap(track -> track.steps.stream())
                .map(step -> step.plan.identity())
                .collect(Collectors.toSet());
        int[] counts = new int[3];
        for (Track track : tracks) {
            boolean blocked = false;
            boolean proofsSpent = false;
            for (Track.Step step : track.steps) {
                Run run = step.run;
                boolean spent = services != null
                        && run != null
                        && track.isOverBudget(run, services.room().bytes());
                blocked |= spent && !isCounted(run);
                proofsSpent |= spent;
                if (seen.add(List.of(step.plan.identity(), step.copy)) && !(blocked && run == null)) {
                    boolean done = isCounted(run)
                            && (proofsSpent
                                    || !proved.contains(step.plan.identity())
                                    || requireNonNull(run).isProved());
                    counts[run == null ? 2 : blocked || done ? 0 : 1]++;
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
