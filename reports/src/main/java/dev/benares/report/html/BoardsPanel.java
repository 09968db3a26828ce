package dev.benares.report.html;

import static java.util.Objects.requireNonNull;

import dev.benares.core.engine.Drawing;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardDrawing;
import dev.benares.core.runs.Basis;
import dev.benares.core.runs.BoardResult;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunDetail;
import dev.benares.core.runs.Verdict;
import dev.benares.report.charts.Axis;
import dev.benares.report.charts.Chart;
import dev.benares.report.charts.Plot;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The boards of a run, on its page. */
public record BoardsPanel(List<BoardResult> boards) {
    /** These keep a page under 2 MiB. */
    private static final int ROWS_PER_PAGE = 1000;

    private static final int MOST_TILES_AND_MOVES = 8000;

    private static final int MOST_CELLS_DRAWN = 900;
    private static final String GIVEN = "published length";
    private static final String BOUND = "lower bound";
    private static final String DIFFERS = "differs";

    /** A board as it was given, and the frames of its solution if that is short enough to play. */
    public record Shown(
            BoardResult result, Drawing drawing, @Nullable Film film) {
        public String whyStill() {
            if (result.measured() == null) {
                return result.isDone() ? "It has no solution to play." : "It is not solved yet.";
            }
            return result.moves().length == 0
                    ? "It is solved as it stands."
                    : "Its solution is too long to play here. 'benares moves' prints it.";
        }
    }

    /** The exceptions come first. */
    public BoardsPanel {
        boards = boards.stream()
                .sorted(Comparator.comparingInt(BoardResult::rank))
                .toList();
    }

    List<Paging> pagesFor(Run run) {
        return Paging.of(Pages.baseOf(run), boards.size(), ROWS_PER_PAGE);
    }

    /** As many of the first as a page has room to draw. */
    public List<Shown> shown() {
        List<Shown> shown = new ArrayList<>();
        int size = 0;
        for (BoardResult result : boards) {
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

    private static Film frames(Board board, int[] tiles) {
        int[] cells = board.cells();
        return Film.of(
                BigInteger.ONE,
                IntStream.of(tiles).mapToObj(tile -> "tile " + tile).toList(),
                step -> {
                    int blank = cells[0];
                    int tile = step == 0 ? 0 : tiles[step - 1];
                    cells[0] = cells[tile];
                    cells[tile] = blank;
                    return BoardDrawing.of(board, cells);
                });
    }

    public Optional<Chart> chart() {
        Map<String, Set<Plot.Point>> points =
                Map.of(GIVEN, new LinkedHashSet<>(), BOUND, new LinkedHashSet<>(), DIFFERS, new LinkedHashSet<>());
        for (BoardResult board : boards) {
            BigInteger predicted = board.predicted();
            BigInteger measured = board.measured();
            if (predicted != null && measured != null) {
                requireNonNull(points.get(
                                board.verdict() == Verdict.MISMATCH
                                        ? DIFFERS
                                        : board.basis() == Basis.GIVEN ? GIVEN : BOUND))
                        .add(new Plot.Point(
                                predicted.doubleValue(),
                                measured.doubleValue(),
                                "predicted " + board.predictedText() + ", measured " + measured));
            }
        }
        List<Plot.Point> all = points.values().stream().flatMap(Set::stream).toList();
        if (all.size() < 2) {
            return Optional.empty();
        }
        double right = all.stream().mapToDouble(Plot.Point::x).max().orElseThrow();
        double top =
                Math.max(right, all.stream().mapToDouble(Plot.Point::y).max().orElseThrow());
        Stream<Plot> series = Stream.of(
                new Plot(
                        "equal",
                        Plot.Kind.LINE,
                        Plot.PREDICTED,
                        List.of(new Plot.Point(0, 0, ""), new Plot.Point(right, right, ""))),
                new Plot(GIVEN, Plot.Kind.MARKERS, 0, List.copyOf(requireNonNull(points.get(GIVEN)))),
                new Plot(BOUND, Plot.Kind.MARKERS, 2, List.copyOf(requireNonNull(points.get(BOUND)))),
                new Plot(DIFFERS, Plot.Kind.MARKERS, Plot.WRONG, List.copyOf(requireNonNull(points.get(DIFFERS)))));
        return Optional.of(new Chart(
                "Measured against predicted length",
                Axis.fromZero("predicted moves", right, Axis::plain),
                Axis.fromZero("measured moves", top, Axis::plain),
                series.filter(one -> !one.points().isEmpty()).toList()));
    }
}
