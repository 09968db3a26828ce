package dev.benares.report.html;

import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.Drawing;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.PieceTally;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunDetail;
import dev.benares.core.runs.StoreMode;
import dev.benares.core.runs.StoredMove;
import dev.benares.report.charts.Axis;
import dev.benares.report.charts.Chart;
import dev.benares.report.charts.Plot;
import dev.benares.report.text.RunFacts;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The page of one run. */
public record RunPage(RunDetail detail, RateCurve rates, Edition edition) {
    public Run run() {
        return detail.run();
    }

    public Map<String, String> facts() {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("method", run().plan().method() + (run().plan().replayAll() ? ", with --replay-all" : ""));
        facts.putAll(RunFacts.of(run(), detail.done(), detail.puzzle()));
        facts.remove("position");
        facts.remove("failure");

        facts.putAll(Timeline.machines(detail.attempts()));
        return facts;
    }

    public Drawing position() {
        return detail.puzzle().notation().drawing(detail.done().end());
    }

    public List<PieceTally> tallies() {
        return PieceTally.of(run(), detail.done(), detail.puzzle());
    }

    public Optional<Chart> tallyChart() {
        List<Plot.Point> measured = tallyPoints(PieceTally::measured);
        List<Plot.Point> predicted = tallyPoints(tally -> requireNonNullElse(tally.predicted(), ZERO));
        if (measured.size() < 2) {
            return Optional.empty();
        }
        List<Plot> series = new ArrayList<>();
        if (!predicted.isEmpty()) {
            series.add(new Plot(
                    run().isCompleted() ? "predicted" : "predicted at the end",
                    Plot.Kind.LINE,
                    Plot.PREDICTED,
                    predicted));
        }
        series.add(new Plot(
                run().plan().isComposed() ? "measured, composed" : "measured", Plot.Kind.MARKERS, 0, measured));
        double most = Stream.concat(measured.stream(), predicted.stream())
                .mapToDouble(Plot.Point::y)
                .max()
                .orElseThrow();
        String noun = detail.puzzle().notation().pieceNoun();
        return Optional.of(new Chart(
                "Moves for each " + noun,
                Axis.ofIntegers(noun, 1, run().plan().puzzle().size()),
                Axis.logarithmic("moves, log scale", 1, most, Axis::power),
                series));
    }

    private List<Plot.Point> tallyPoints(Function<PieceTally, BigInteger> moves) {
        return tallies().stream()
                .filter(tally -> tally.piece() > 0 && moves.apply(tally).signum() > 0)
                .map(tally -> new Plot.Point(
                        tally.piece(),
                        moves.apply(tally).doubleValue(),
                        tally.piece() + ": " + Figures.count(moves.apply(tally), "move")))
                .toList();
    }

    /** The first moves and the last. */
    public List<StoredMove> endMoves() {
        List<StoredMove> moves = detail.moves();
        return IntStream.range(0, moves.size())
                .filter(i -> i < RunDetail.END_MOVES || i >= moves.size() - RunDetail.END_MOVES)
                .mapToObj(moves::get)
                .toList();
    }

    public String phrase(StoredMove move) {
        return detail.puzzle().notation().phrase(move.piece(), move.code());
    }

    /** Empty unless every move is at hand. */
    public Optional<Film> film() {
        return ShortSolution.of(detail).map(ShortSolution::film);
    }

    /** For a run that has no film. */
    public String whyStill() {
        if (run().measured().signum() == 0) {
            return "There are no moves to play.";
        }
        if (run().plan().store() == StoreMode.COUNTS) {
            return "It cannot be played, since it stored its counts and no moves.";
        }
        return "It is too long to play here, where " + Figures.count(RunDetail.PLAYABLE_MOVES)
                + " moves are the most. 'benares moves " + run().id() + "' prints any part.";
    }
}
