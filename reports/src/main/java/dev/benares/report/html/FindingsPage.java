package dev.benares.report.html;

import dev.benares.report.runs.Attempt;
import dev.benares.report.charts.Axis;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardDrawing;
import dev.benares.report.runs.BoardResult;
import dev.benares.report.charts.Chart;
import dev.benares.core.engine.Drawing;
import dev.benares.report.runs.Figures;
import dev.benares.report.runs.Findings;
import dev.benares.report.text.FindingsText;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunDetail;
import dev.benares.report.text.RunFacts;
import dev.benares.report.runs.RunKind;
import dev.benares.report.charts.Series;
import dev.benares.report.runs.Verdict;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The page of a sliding run or of a census. */
public record FindingsPage(
        Run run,
        Findings findings,
        List<Attempt> attempts,
        @Nullable String damage,
        Instant madeAt) {
    /** These keep a page under 2 MiB. The CSV files have everything. */
    private static final int MOST_ROWS = 2000;

    private static final int MOST_TILES_AND_MOVES = 8000;
    private static final int MOST_CELLS_DRAWN = 900;
    private static final int MOST_POINTS = 400;

    /** A board as it was given, and the frames of its solution if that is short enough to play. */
    public record Shown(
            BoardResult result, Drawing drawing, @Nullable String frames) {}

    public Map<String, String> facts() {
        Map<String, String> facts = new LinkedHashMap<>(RunFacts.ofFindings(run));
        facts.remove("failure");
        if (run.plan().kind() == RunKind.CENSUS) {
            facts.putAll(FindingsText.censusFacts(run, findings));
        }
        facts.putAll(Timeline.machines(attempts));
        return facts;
    }

    /** Mismatches first. */
    public List<BoardResult> rows() {
        return findings.boards().stream()
                .sorted(Comparator.comparing(board -> board.verdict() != Verdict.MISMATCH))
                .limit(MOST_ROWS)
                .toList();
    }

    public List<Shown> shown() {
        List<Shown> shown = new ArrayList<>();
        int size = 0;
        for (BoardResult result : rows()) {
            Board board = result.task().board();
            if (board.box().cells() <= MOST_CELLS_DRAWN && size < MOST_TILES_AND_MOVES) {
                int[] tiles = result.moves().length <= RunDetail.PLAYABLE_MOVES ? result.tiles() : new int[0];
                shown.add(new Shown(
                        result,
                        BoardDrawing.of(board, board.cells()),
                        tiles.length == 0 ? null : frames(board, tiles)));
                size += board.box().cells() + tiles.length + 10;
            }
        }
        return shown;
    }

    private static String frames(Board board, int[] tiles) {
        int[] cells = board.cells();
        List<String> captions = IntStream.rangeClosed(0, tiles.length)
                .mapToObj(step -> step == 0 ? "The start" : "Move " + step + ": tile " + tiles[step - 1])
                .toList();
        return Player.frames(captions, step -> {
            int blank = cells[0];
            int tile = step == 0 ? 0 : tiles[step - 1];
            cells[0] = cells[tile];
            cells[tile] = blank;
            return BoardDrawing.of(board, cells);
        });
    }

    public Optional<Chart> chart() {
        return run.plan().kind() == RunKind.CENSUS ? levelChart() : lengthChart();
    }

    private Optional<Chart> lengthChart() {
        Map<Boolean, Set<Series.Point>> points = Map.of(true, new LinkedHashSet<>(), false, new LinkedHashSet<>());
        for (BoardResult board : rows()) {
            BigInteger predicted = board.predicted();
            BigInteger measured = board.measured();
            if (predicted != null && measured != null) {
                requireNonNull(points.get(board.task().published() != null))
                        .add(new Series.Point(
                                predicted.doubleValue(),
                                measured.doubleValue(),
                                "predicted " + FindingsText.predicted(board) + ", measured " + measured));
            }
        }
        List<Series.Point> all = points.values().stream().flatMap(Set::stream).toList();
        if (all.size() < 2) {
            return Optional.empty();
        }
        double right = all.stream().mapToDouble(Series.Point::x).max().orElseThrow();
        double top =
                Math.max(right, all.stream().mapToDouble(Series.Point::y).max().orElseThrow());
        Stream<Series> series = Stream.of(
                new Series(
                        "equal",
                        Series.Kind.LINE,
                        Series.PREDICTED,
                        List.of(new Series.Point(0, 0, ""), new Series.Point(right, right, ""))),
                new Series("published length", Series.Kind.MARKERS, 0, List.copyOf(requireNonNull(points.get(true)))),
                new Series("lower bound", Series.Kind.MARKERS, 1, List.copyOf(requireNonNull(points.get(false)))));
        return Optional.of(new Chart(
                "Measured against predicted length",
                Axis.fromZero("predicted moves", right, Axis::plain),
                Axis.fromZero("measured moves", top, Axis::plain),
                series.filter(one -> !one.points().isEmpty()).toList()));
    }

    private Optional<Chart> levelChart() {
        List<Long> levels = findings.levels();
        if (levels.size() < 2) {
            return Optional.empty();
        }
        // Odd, so that it does not fall in step with a pattern of powers of two.
        int every = (levels.size() / MOST_POINTS) | 1;
        List<Series.Point> points = IntStream.iterate(0, depth -> depth < levels.size(), depth -> depth + every)
                .mapToObj(depth -> new Series.Point(
                        depth,
                        levels.get(depth),
                        "depth " + depth + ": " + Figures.count(levels.get(depth), "position")))
                .toList();
        return Optional.of(new Chart(
                "Positions by depth",
                Axis.ofIntegers("moves from the goal", 0, levels.size() - 1),
                Axis.logarithmic("positions, log scale", 1, Collections.max(levels), Axis::power),
                List.of(new Series(
                        every == 1 ? "measured" : "measured, one depth in " + every, Series.Kind.MARKERS, 0, points))));
    }
}
