package dev.benares.report.html;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import dev.benares.core.engine.Drawing;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.moves.Stretch;
import dev.benares.core.puzzle.Families;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The 64 disks: the enumeration that has come furthest, and the composed result. */
public record LegendPanel(
        @Nullable Run enumerated, Stretch reached, @Nullable Run composed) {
    private static final Puzzle LEGEND = Families.puzzle(Families.preset("legend"));

    static boolean isOf(Run run) {
        return run.plan().whole()
                && run.plan().kind().oneSolution()
                && run.plan().puzzle().equals(LEGEND.spec());
    }

    private static Stream<Run> legends(List<Run> runs) {
        return runs.stream().filter(LegendPanel::isOf);
    }

    public static Optional<Run> furthest(List<Run> runs) {
        return legends(runs).filter(run -> !run.plan().isComposed()).max(Comparator.comparing(Run::measured));
    }

    static Optional<LegendPanel> among(List<Run> runs, Map<Long, Stretch> reached) {
        Run enumerated =
                furthest(runs).filter(run -> reached.containsKey(run.id())).orElse(null);
        Run composed = legends(runs)
                .filter(run -> run.plan().isComposed() && run.isCompleted())
                .findFirst()
                .orElse(null);
        return enumerated == null && composed == null
                ? Optional.empty()
                : Optional.of(new LegendPanel(
                        enumerated,
                        enumerated == null
                                ? Stretch.empty(ONE, LEGEND.start())
                                : requireNonNull(reached.get(enumerated.id())),
                        composed));
    }

    public Drawing tower() {
        return LEGEND.notation().drawing(reached.end());
    }

    public BigInteger total() {
        return LEGEND.formula().moves();
    }

    /** At one move a second, from where the enumeration stands. */
    public String priestsTime() {
        return Figures.duration(new BigDecimal(total().subtract(enumerated == null ? ZERO : enumerated.measured())));
    }

    public int disksMoved() {
        return reached.tallies().largestPiece();
    }
}
