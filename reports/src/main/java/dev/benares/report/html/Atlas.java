package dev.benares.report.html;

import dev.benares.core.puzzle.GrowthLaw;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.PuzzleSeries;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Many puzzles, as small drawings. Those with equal terms share a card, and the fastest growth comes first. */
public record Atlas(String name, List<Card> cards) {
    /** What a card's colour says. The first is by theorem, and the others by the last ratio of terms. */
    public enum Shade {
        EXPONENTIAL(1, "exponential, by theorem"),
        FAST(3, "× 1.4 or more"),
        MIDDLING(2, "× 1.3 to 1.4"),
        SLOW(0, "below × 1.3"),
        UNKNOWN(5, "no ratio yet");

        private final int look;
        private final String meaning;

        Shade(int look, String meaning) {
            this.look = look;
            this.meaning = meaning;
        }

        public int look() {
            return look;
        }

        public String meaning() {
            return meaning;
        }
    }

    /** One sequence, and the puzzles that have it. The same theorem, or none, speaks of them all. */
    public record Card(List<PuzzleView> members) {
        public Series series() {
            return members.get(0).puzzle().pooled();
        }

        public double growth() {
            return Objects.requireNonNullElse(series().claims().growth(), 0.0);
        }

        public String growthText() {
            return growth() == 0 ? "no growth yet" : String.format(Locale.ROOT, "× %.3f", growth());
        }

        public Optional<GrowthLaw> law() {
            return members.get(0).puzzle().law();
        }

        public Shade shade() {
            if (law().equals(Optional.of(GrowthLaw.EXPONENTIAL))) {
                return Shade.EXPONENTIAL;
            }
            return growth() >= 1.4
                    ? Shade.FAST
                    : growth() >= 1.3 ? Shade.MIDDLING : growth() > 0 ? Shade.SLOW : Shade.UNKNOWN;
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
            List<Series> all =
                    members.stream().map(view -> view.puzzle().pooled()).toList();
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

    /** The first few terms of two puzzles may agree, though one grows exponentially and the other does not. */
    private record Likeness(SortedMap<Integer, BigInteger> terms, Optional<GrowthLaw> law) {}

    static Atlas of(String name, List<PuzzleSeries> all) {
        return new Atlas(
                name,
                all.stream()
                        .collect(Collectors.groupingBy(
                                puzzle -> new Likeness(puzzle.pooled().terms(), puzzle.law()),
                                LinkedHashMap::new,
                                Collectors.mapping(PuzzleView::new, Collectors.toList())))
                        .values()
                        .stream()
                        .map(Card::new)
                        .sorted(Comparator.comparingDouble(Card::growth)
                                .thenComparingDouble(Card::lastTerm)
                                .reversed())
                        .toList());
    }

    public List<PuzzleSeries> puzzles() {
        return cards.stream()
                .flatMap(card -> card.members().stream())
                .map(PuzzleView::puzzle)
                .toList();
    }

    /** How many of its puzzles have each colour. */
    public SortedMap<Shade, Integer> shades() {
        return cards.stream()
                .collect(Collectors.toMap(Card::shade, card -> card.members().size(), Integer::sum, TreeMap::new));
    }

    /** How many of its puzzles a theorem says this of. */
    public int countOf(GrowthLaw law) {
        return cards.stream()
                .filter(card -> card.law().equals(Optional.of(law)))
                .mapToInt(card -> card.members().size())
                .sum();
    }

    /** Every arc on the most pegs that its towers have, for a reader to choose from. Empty if it has no towers. */
    public Optional<GraphDrawing> picker() {
        return cards.stream()
                .flatMap(card -> card.members().stream())
                .flatMap(view -> view.graph().stream())
                .map(GraphDrawing::pegs)
                .max(Comparator.naturalOrder())
                .map(GraphDrawing::complete);
    }
}
