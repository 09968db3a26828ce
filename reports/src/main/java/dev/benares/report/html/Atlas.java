package dev.benares.report.html;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Many series of one name, as small drawings. Those with equal terms share a card, and the fastest growth comes first. */
public record Atlas(String name, List<Card> cards) {
    /** The growths from which a card takes the next colour. */
    private static final List<Double> STEPS = List.of(1.3, 1.4, 1.55);

    private static final List<Integer> LOOKS = List.of(0, 2, 4, 1);

    /** One sequence, and the series that have it. */
    public record Card(List<SeriesView> members) {
        public Series series() {
            return members.get(0).series();
        }

        public double growth() {
            return Objects.requireNonNullElse(series().claims().growth(), 0.0);
        }

        public String growthText() {
            return growth() == 0 ? "no growth yet" : String.format(Locale.ROOT, "× %.3f", growth());
        }

        public int look() {
            return LOOKS.get(
                    (int) STEPS.stream().filter(step -> growth() >= step).count());
        }

        public int reach() {
            return series().measured().isEmpty() ? 0 : series().measured().lastKey();
        }

        public double lastTerm() {
            return series().terms().getOrDefault(reach(), BigInteger.ZERO).doubleValue();
        }

        public int arcs() {
            return members.get(0).graph().map(graph -> graph.arcs().size()).orElse(0);
        }

        /** How its terms stand, in a few words. */
        public String standing() {
            List<Series> all = members.stream().map(SeriesView::series).toList();
            boolean proved = all.stream().allMatch(series -> series.claims().isAllProved());
            Set<Integer> sizes = series().terms().keySet();
            boolean unbroken = sizes.stream().filter(size -> size > 0).count() == reach();
            return (unbroken ? "to " + reach() : "at " + Figures.sizes(sizes)) + ", "
                    + (proved
                            ? "proved"
                            : all.stream()
                                    .map(series -> series.claims().basis())
                                    .max(Comparator.naturalOrder())
                                    .orElseThrow())
                    + (all.stream().anyMatch(series -> series.endedBy() != null) ? ", over budget" : "")
                    + (all.stream().flatMap(series -> series.runs().stream()).anyMatch(Run::isBad)
                            ? ", ✗ differs"
                            : "");
        }
    }

    static Atlas of(String name, List<SeriesView> all) {
        return new Atlas(
                name,
                all.stream()
                        .collect(Collectors.groupingBy(
                                view -> view.series().terms(), LinkedHashMap::new, Collectors.toList()))
                        .values()
                        .stream()
                        .map(Card::new)
                        .sorted(Comparator.comparingDouble(Card::growth)
                                .thenComparingDouble(Card::lastTerm)
                                .reversed())
                        .toList());
    }

    public int size() {
        return cards.stream().mapToInt(card -> card.members().size()).sum();
    }
}
