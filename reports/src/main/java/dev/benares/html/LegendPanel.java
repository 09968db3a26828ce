package dev.benares.html;

import static java.math.BigInteger.ZERO;

import dev.benares.catalog.Puzzles;
import dev.benares.charts.Drawing;
import dev.benares.engine.Puzzle;
import dev.benares.engine.PuzzleSpec;
import dev.benares.runs.Figures;
import dev.benares.runs.Run;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The 64 disks: the enumeration that has come furthest, and the composed result. */
public record LegendPanel(
        @Nullable Run enumerated, @Nullable Run composed) {
    private static final Puzzle LEGEND = Puzzles.of(PuzzleSpec.LEGEND);

    static Optional<LegendPanel> among(List<Run> runs) {
        List<Run> legends = runs.stream()
                .filter(run -> run.plan().whole() && run.plan().puzzle().equals(PuzzleSpec.LEGEND))
                .toList();
        Run enumerated = legends.stream()
                .filter(run -> !run.plan().isComposed())
                .max(Comparator.comparing(Run::measured))
                .orElse(null);
        Run composed = legends.stream()
                .filter(run -> run.plan().isComposed() && run.isCompleted())
                .findFirst()
                .orElse(null);
        return enumerated == null && composed == null
                ? Optional.empty()
                : Optional.of(new LegendPanel(enumerated, composed));
    }

    public Drawing tower() {
        return Drawing.of(
                LEGEND, enumerated == null ? LEGEND.start() : enumerated.done().end());
    }

    public BigInteger total() {
        return LEGEND.formula().moves();
    }

    /** At one move a second, from where the enumeration stands. */
    public String priestsTime() {
        return Figures.duration(new BigDecimal(total().subtract(enumerated == null ? ZERO : enumerated.measured())));
    }

    public int disksMoved() {
        return enumerated == null
                ? 0
                : Math.max(0, enumerated.done().tallies().counts().size() - 1);
    }
}
