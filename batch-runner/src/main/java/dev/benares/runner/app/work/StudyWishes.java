package dev.benares.runner.app.work;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.SeriesKey;
import dev.benares.core.runs.judgement.Guess;
import dev.benares.runner.store.Revision;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a study wants of the stored runs of its series, beyond their counts: which prediction, and whether a proof. */
final class StudyWishes {
    private final Map<SeriesKey, List<Track>> tracks;
    private final boolean fromFile;

    /** A file says all that there is to say of its series, even at sizes that it does not list. A command line does not. */
    StudyWishes(List<Track> tracks, boolean fromFile) {
        this.tracks = tracks.stream().collect(Collectors.groupingBy(track -> track.series));
        this.fromFile = fromFile;
        this.tracks.values().forEach(StudyWishes::refuseTwoPredictions);
    }

    private static void refuseTwoPredictions(List<Track> series) {
        Map<Integer, String> bySize = new HashMap<>();
        Set<String> formulas = new HashSet<>();
        for (RunPlan plan : series.stream()
                .flatMap(track -> track.steps.stream())
                .map(step -> step.plan)
                .toList()) {
            String formula = Objects.toString(plan.extent().formula(), "").replace(" ", "");
            int size = plan.puzzle().size();
            if (!formula.isEmpty() && size > 0) {
                formulas.add(Guess.isFigure(formula) ? "" : formula);
                if (formulas.size() > 1
                        || !bySize.computeIfAbsent(size, unused -> formula).equals(formula)) {
                    throw new BadInputException("Two tables give different predictions for one series ("
                            + plan.puzzle().variant() + ", size " + size
                            + "), and a series is held to one. Give each table a name of its own.");
                }
            }
        }
    }

    /**
     * Empty for a run of another series.
     *
     * @param wanted whether it is one of the study's own runs, and not a further one of its series
     */
    Optional<Revision> of(Run run, boolean wanted) {
        List<Track> series = tracks.getOrDefault(SeriesKey.of(run.plan()), List.of());
        if (series.isEmpty() || !(wanted || run.plan().isTerm())) {
            return Optional.empty();
        }
        List<Track> asking =
                series.stream().filter(track -> track.asksFor(run.plan())).toList();
        boolean proving = run.plan().extent().prove();
        if (asking.isEmpty()) {
            return Optional.of(new Revision(run, formulaAtOtherSize(run, series), proving));
        }
        // A further copy of one of its runs gains no proof, since the study would not work on that.
        return Optional.of(new Revision(
                run,
                formulaOf(run, asking),
                (wanted || proving) && asking.stream().anyMatch(Track::proves)));
    }

    /** A command line's prediction replaces another, and is not pressed on a run that has none. */
    private @Nullable String formulaAtOtherSize(Run run, List<Track> series) {
        String stored = run.plan().extent().formula();
        boolean predicts = series.stream().anyMatch(track -> track.formulas() != null);
        return fromFile || (predicts && stored != null) ? formulaOf(run, series) : stored;
    }

    private static @Nullable String formulaOf(Run run, List<Track> tracks) {
        return tracks.stream()
                .flatMap(track -> Stream.ofNullable(track.formulas()))
                .flatMap(formulas -> Stream.ofNullable(formulas.apply(Series.sizeOf(run))))
                .findFirst()
                .orElse(null);
    }
}
