package dev.benares.runner.app.work;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.SeriesKey;
import dev.benares.core.runs.judgement.Guess;
import dev.benares.runner.store.Store;
import dev.benares.runner.store.UntoldFindings;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells the differences from the user's predictions that are news from those that a command has told before. */
public final class Findings {
    private final Store store;
    private final UntoldFindings untold;
    private final Set<Finding> toldBefore;

    /** A run that differs from another figure than before is a new finding. */
    private record Finding(long run, @Nullable BigInteger predicted) {
        static Finding of(Run run) {
            Guess guess = run.ruling().guess();
            return new Finding(run.id(), guess == null ? run.knownPrediction() : guess.count());
        }
    }

    /** What a command has found. It stays news, for the next command of its series, until this one has lived to give its exit code. */
    public record News(List<Long> runs, boolean failsTheCommand, UntoldFindings untold) {
        public void markTold() {
            if (!runs.isEmpty()) {
                untold.remove(runs);
            }
        }
    }

    Findings(Store store) {
        this.store = store;
        this.untold = new UntoldFindings(store.database());
        Set<Long> owed = untold.all();
        this.toldBefore = store.runs().findings().stream()
                .filter(run -> !owed.contains(run.id()))
                .map(Finding::of)
                .collect(Collectors.toSet());
    }

    /**
     * Gives a notice of the new ones that the verdicts of the command's {@code own} runs do not show. A command that gave no prediction
     * fails only over a verdict.
     */
    News news(Set<SeriesKey> series, List<Run> own, Consumer<String> notices) {
        List<Run> found = store.runs().findings().stream()
                .filter(run -> series.contains(SeriesKey.of(run.plan())) && !toldBefore.contains(Finding.of(run)))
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
        return new News(
                found.stream().map(Run::id).toList(),
                found.stream().anyMatch(run -> predicts || run.isFinding()),
                untold);
    }
}
