package dev.benares.runner.app.work;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.SeriesKey;
import dev.benares.core.runs.judgement.Guess;
import dev.benares.runner.store.Store;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells the differences from the user's predictions that a command has found from those that were known before it. */
final class Findings {
    private final Store store;
    private final Set<Finding> before;

    /** A run that differs from another figure than before is a new finding. */
    private record Finding(long run, @Nullable BigInteger predicted) {
        static Finding of(Run run) {
            Guess guess = run.ruling().guess();
            return new Finding(run.id(), guess == null ? run.knownPrediction() : guess.count());
        }
    }

    Findings(Store store) {
        this.store = store;
        this.before = store.runs().findings().stream().map(Finding::of).collect(Collectors.toSet());
    }

    /**
     * Gives a notice of the new ones that the verdicts of the command's {@code own} runs do not show.
     *
     * @return whether the command should fail over any. One that gave no prediction fails only over a verdict.
     */
    boolean tellOfNew(List<Track> tracks, List<Run> own, Consumer<String> notices) {
        Set<SeriesKey> series = tracks.stream().map(track -> track.series).collect(Collectors.toSet());
        List<Run> found = store.runs().findings().stream()
                .filter(run -> series.contains(SeriesKey.of(run.plan())) && !before.contains(Finding.of(run)))
                .toList();
        Set<Long> shown = own.stream().filter(Run::isFinding).map(Run::id).collect(Collectors.toSet());
        List<Run> others =
                found.stream().filter(run -> !shown.contains(run.id())).toList();
        if (!others.isEmpty()) {
            notices.accept("The prediction of this series fails at size "
                    + Figures.sizes(others.stream().map(Series::sizeOf).collect(Collectors.toCollection(TreeSet::new)))
                    + ". See 'benares show " + others.get(0).id() + "'.");
        }
        boolean predicts = own.stream().anyMatch(run -> run.plan().extent().formula() != null);
        return found.stream().anyMatch(run -> predicts || run.isFinding());
    }
}
