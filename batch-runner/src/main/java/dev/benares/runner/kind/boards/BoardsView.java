package dev.benares.runner.kind.boards;

import dev.benares.core.runs.Basis;
import dev.benares.core.runs.BoardResult;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.report.files.Report;
import dev.benares.report.html.BoardsPanel;
import dev.benares.report.html.PlainPage;
import dev.benares.report.json.Json;
import dev.benares.report.json.RunField;
import dev.benares.report.text.RunFacts;
import dev.benares.report.text.TextTable;
import dev.benares.report.text.Wrapping;
import dev.benares.runner.kind.RunView;
import dev.benares.runner.store.Store;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** A batch, board by board. */
record BoardsView(Store store, Run run) implements RunView {
    /** Scripts rely on these columns: add to them at the end. */
    private static final List<String> COLUMNS = List.of(
            "run",
            "id",
            "board",
            "outcome",
            "predicted",
            "lower_bound",
            "measured",
            "verdict",
            "seconds",
            "basis",
            "reason",
            "nodes",
            "heuristic");

    private static final int MOST_TILES = 200;

    /** None of a damaged run. Each solution is replayed now, so that damage is met before anything is printed. */
    private List<BoardResult> boards() {
        List<BoardResult> boards = run.damage() == null ? new Boards(store, run).all() : List.of();
        boards.forEach(BoardResult::tiles);
        return boards;
    }

    @Override
    public Json json() {
        return json(boards());
    }

    private Json json(List<BoardResult> boards) {
        return RunField.json(run).with("boards", (Iterable<Json>)
                () -> boards.stream().map(BoardsView::json).iterator());
    }

    private static boolean isLowerBound(BoardResult board) {
        return board.task().published() == null || board.basis() == Basis.BOUND;
    }

    private static Json json(BoardResult board) {
        return new Json()
                .with("id", board.task().id())
                .with("board", board.task().board())
                .with("solvable", board.task().isSolvable())
                .with("reason", board.reason())
                .with("optimal", board.isOptimal())
                .with("predicted", board.predicted())
                .with("lowerBound", isLowerBound(board))
                .with("measured", board.measured())
                .with("verdict", board.verdict())
                .with("basis", board.basis())
                .with("nodes", BigInteger.valueOf(board.search().nodes()))
                .with("heuristic", board.search().heuristic())
                .with("seconds", Figures.seconds(board.elapsed()))
                .with("tiles", (Iterable<Integer>)
                        () -> Arrays.stream(board.tiles()).iterator());
    }

    @Override
    public String findings(int width) {
        if (run.damage() != null) {
            return "";
        }
        List<BoardResult> boards = new Boards(store, run).all();
        if (boards.size() > TextTable.MOST_ROWS) {
            // A list that is cut short must not lose its exceptions.
            boards = boards.stream()
                    .sorted(Comparator.comparingInt(BoardResult::rank))
                    .limit(TextTable.MOST_ROWS)
                    .toList();
        }
        TextTable table = new TextTable(
                List.of("board", "outcome", "predicted", "measured", "verdict", "basis", "nodes", "time"),
                Set.of("predicted", "measured", "nodes", "time"));
        boards.forEach(board -> table.add(
                board.task().id(),
                board.outcome(),
                board.predictedText(),
                Objects.toString(board.measured(), ""),
                board.verdict().text(),
                board.basis().toString(),
                board.nodesText(),
                Figures.duration(Figures.seconds(board.elapsed()))));
        if (boards.size() != 1 || boards.get(0).measured() == null) {
            return "\n" + table.shortened(width, run.progressLength().intValue());
        }
        int[] tiles = boards.get(0).tiles();
        return "\n" + table.fit(width)
                + Wrapping.of(
                        tiles.length == 0
                                ? "It is solved as it stands."
                                : Arrays.stream(tiles)
                                        .limit(MOST_TILES)
                                        .mapToObj(Integer::toString)
                                        .collect(Collectors.joining(
                                                " ",
                                                "Slide: ",
                                                tiles.length > MOST_TILES ? " ... 'moves' has them all." : "")),
                        width);
    }

    @Override
    public String details(int width) {
        return Wrapping.of(RunFacts.text(RunFacts.of(run)), width) + findings(width);
    }

    @Override
    public void addTo(Report report) throws IOException {
        List<BoardResult> boards = boards();
        for (BoardResult board : boards) {
            report.table("boards.csv", COLUMNS)
                    .row(
                            run.id(),
                            board.task().id(),
                            board.task().board(),
                            board.outcome(),
                            board.predicted(),
                            isLowerBound(board),
                            board.measured(),
                            board.verdict(),
                            Figures.seconds(board.elapsed()),
                            board.basis(),
                            board.reason(),
                            BigInteger.valueOf(board.search().nodes()),
                            board.search().heuristic());
        }
        BoardsPanel panel = new BoardsPanel(boards);
        report.addRun(
                new PlainPage(run, Map.of(), null, panel, store.attempts().of(run), report.edition()), json(boards));
    }
}
