package dev.benares.bench;

import dev.benares.core.runs.Race;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/** Figures that are taken in turn, round after round, so that a slow spell of the machine falls on all of them. */
final class Samples {
    private final Map<String, DoubleSupplier> measures = new LinkedHashMap<>();
    private final Map<String, List<Double>> values = new HashMap<>();

    Samples with(String name, DoubleSupplier measure) {
        measures.put(name, measure);
        return this;
    }

    Samples take(int rounds) {
        for (int round = 0; round < rounds; round++) {
            measures.forEach((name, measure) ->
                    values.computeIfAbsent(name, unused -> new ArrayList<>()).add(measure.getAsDouble()));
        }
        return this;
    }

    double median(String name) {
        return Race.medianOf(values.get(name));
    }

    /** The median of the rounds' ratios. */
    double ratio(String name, String baseline) {
        return Race.medianOf(ratios(name, baseline));
    }

    /** As in "1.92 times (1.85 to 1.97)". */
    String times(String name, String baseline) {
        List<Double> ratios = ratios(name, baseline);
        return String.format(
                Locale.ROOT,
                "%.2f times (%.2f to %.2f)",
                ratio(name, baseline),
                Collections.min(ratios),
                Collections.max(ratios));
    }

    private List<Double> ratios(String name, String baseline) {
        return IntStream.range(0, values.get(name).size())
                .mapToObj(round ->
                        values.get(name).get(round) / values.get(baseline).get(round))
                .toList();
    }
}
