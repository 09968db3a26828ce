package dev.benares.report.html;

import dev.benares.core.runs.Race;
import dev.benares.core.runs.Run;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * How one way of working's CPU time grows with size.
 *
 * @param seconds the median for each size
 */
public record Growth(SortedMap<Integer, Double> seconds) {
    /** Every run spends a few milliseconds on playing its first blocks singly, which would flatten a fit below this. */
    public static final double NOISE_SECONDS = 0.025;

    public static final int FEWEST_SIZES = 3;

    /** A fit of fewer sizes is weak, and so is one whose times stray further from its line, as a share. */
    private static final int ENOUGH_SIZES = 5;

    private static final double MOST_SCATTER = 0.15;

    /** The slope of {@code ln(seconds)} against size, over sizes {@code from} to {@code to}. {@code weakness} is empty for a sound one. */
    public record Fit(double slope, int from, int to, String weakness) {
        public double factor() {
            return Math.exp(slope);
        }
    }

    /** The runs have one setting, and one way of working. */
    static Growth of(List<Run> runs) {
        SortedMap<Integer, Double> medians = new TreeMap<>();
        runs.stream()
                .filter(run -> run.cpuSeconds() > 0)
                .collect(Collectors.groupingBy(
                        run -> run.plan().puzzle().size(), Collectors.mapping(Run::cpuSeconds, Collectors.toList())))
                .forEach((size, times) -> medians.put(size, Race.medianOf(times)));
        return new Growth(medians);
    }

    /** The sizes beyond the last one that is in the noise, so that a small run that stalled is not taken for work. */
    SortedMap<Integer, Double> aboveNoise() {
        int lastNoisy = seconds.entrySet().stream()
                .filter(entry -> entry.getValue() < NOISE_SECONDS)
                .mapToInt(Map.Entry::getKey)
                .max()
                .orElse(-1);
        return seconds.tailMap(lastNoisy + 1);
    }

    /** By least squares; empty where too few sizes are above the noise. */
    public Optional<Fit> fit() {
        SortedMap<Integer, Double> used = aboveNoise();
        if (used.size() < FEWEST_SIZES) {
            return Optional.empty();
        }
        double meanSize =
                used.keySet().stream().mapToInt(size -> size).average().orElseThrow();
        double meanLog = used.values().stream().mapToDouble(Math::log).average().orElseThrow();
        double covariance = used.entrySet().stream()
                .mapToDouble(entry -> (entry.getKey() - meanSize) * (Math.log(entry.getValue()) - meanLog))
                .sum();
        double slope = covariance
                / used.keySet().stream()
                        .mapToDouble(size -> Math.pow(size - meanSize, 2))
                        .sum();
        double intercept = meanLog - slope * meanSize;
        double scatter = Math.sqrt(used.entrySet().stream()
                .mapToDouble(entry -> Math.pow(Math.log(entry.getValue()) - intercept - slope * entry.getKey(), 2))
                .average()
                .orElseThrow());
        return Optional.of(new Fit(
                slope,
                used.firstKey(),
                used.lastKey(),
                scatter > MOST_SCATTER
                        ? "the times are scattered"
                        : used.size() < ENOUGH_SIZES ? "only " + used.size() + " sizes" : ""));
    }
}
