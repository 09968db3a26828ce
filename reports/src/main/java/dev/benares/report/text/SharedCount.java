package dev.benares.report.text;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A count that all the runs of one puzzle and size should share. Where they do not, each of theirs is given. */
public record SharedCount(List<BigInteger> counts) {
    public static SharedCount measuredBy(List<Run> runs) {
        return of(runs, Run::knownMeasure);
    }

    /** A user's own prediction stands only where no run was held to that of Benares. */
    public static SharedCount predictedFor(List<Run> runs) {
        return of(
                areOwnPredicted(runs)
                        ? runs
                        : runs.stream().filter(run -> !run.isOwnPredicted()).toList(),
                Run::knownPrediction);
    }

    static boolean areOwnPredicted(List<Run> runs) {
        return runs.stream().allMatch(Run::isOwnPredicted);
    }

    private static SharedCount of(List<Run> runs, Function<Run, @Nullable BigInteger> count) {
        return new SharedCount(runs.stream()
                .flatMap(run -> Stream.ofNullable(count.apply(run)))
                .distinct()
                .sorted()
                .toList());
    }

    /** For programs: null where there is none, and text where the runs disagree. */
    public @Nullable Object value() {
        return counts.isEmpty()
                ? null
                : counts.size() == 1
                        ? counts.get(0)
                        : counts.stream().map(BigInteger::toString).collect(Collectors.joining(" or "));
    }

    public String text() {
        return counts.isEmpty() ? "none" : counts.stream().map(Figures::count).collect(Collectors.joining(" or "));
    }
}
