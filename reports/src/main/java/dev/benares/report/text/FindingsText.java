package dev.benares.report.text;

import dev.benares.report.runs.BoardResult;
import dev.benares.core.puzzle.Families;
import dev.benares.report.runs.Figures;
import dev.benares.report.runs.Findings;
import dev.benares.report.json.Json;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunKind;
import dev.benares.core.puzzle.slide.Solvability;
import dev.benares.report.runs.Verdict;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The boards of a run, or the depths of a census, as a table and as JSON. */
public final class FindingsText {
    private static final int MOST_ROWS = 200;
    private static final int MOST_TILES = 200;

    private FindingsText() {}

    public static String of(Run run, Findings findings) {
        if (run.plan().kind() == RunKind.MOVES) {
            return "";
        }
        int rows = Math.max(findings.boards().size(), findings.levels().size());
        String more =
                rows > MOST_ROWS ? "... and " + Figures.count(rows - MOST_ROWS) + " more; --json has them all.\n" : "";
        return "\n"
                + (run.plan().kind() == RunKind.BOARDS
                        ? boards(findings.boards()) + more
                        : levels(findings.levels()) + more + RunFacts.text(censusFacts(run, findings)));
    }

    private static String boards(List<BoardResult> boards) {
        TextTable table = new TextTable(
                List.of("board", "outcome", "predicted", "measured", "verdict", "time"),
                Set.of("predicted", "measured", "time"));
        boards.stream()
                .limit(MOST_ROWS)
                .forEach(board -> table.add(
                        board.task().id(),
                        board.outcome(),
                        predicted(board),
                        Objects.toString(board.measured(), ""),
                        board.verdict() == Verdict.MISMATCH
                                ? "MISMATCH"
                                : board.verdict().toString(),
                        Figures.duration(Figures.seconds(board.elapsed()))));
        if (boards.size() != 1 || !boards.get(0).isDone()) {
            return table.toString();
        }
        BoardResult only = boards.get(0);
        int[] tiles = only.tiles();
        String slid = Arrays.stream(tiles)
                .limit(MOST_TILES)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(
                        " ", "Slide: ", tiles.length > MOST_TILES ? " ... 'moves' has them all." : ""));
        return table
                + (only.measured() == null
                        ? Solvability.of(only.task().board(), only.task().goal())
                                .reason()
                        : tiles.length == 0 ? "It is solved as it stands." : slid)
                + "\n";
    }

    public static String predicted(BoardResult board) {
        BigInteger predicted = board.predicted();
        return predicted == null ? "" : (board.task().published() == null ? "at least " : "") + predicted;
    }

    private static String levels(List<Long> levels) {
        TextTable table = new TextTable(List.of("depth", "positions"), Set.of("depth", "positions"));
        IntStream.range(0, Math.min(MOST_ROWS, levels.size()))
                .forEach(depth -> table.add(Integer.toString(depth), Figures.count(levels.get(depth))));
        return table.toString();
    }

    public static Map<String, String> censusFacts(Run run, Findings findings) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put(
                run.isCompleted() ? "greatest depth" : "depth so far",
                Figures.count(Math.max(0, findings.levels().size() - 1)));
        BigInteger predicted = Families.of(run.plan().puzzle()).census(run.plan().puzzle()).transfer();
        if (predicted != null) {
            facts.put(
                    "shortest transfer",
                    (findings.transfer() == null ? "not yet found" : Figures.count(findings.transfer()) + " measured")
                            + ", " + Figures.count(predicted) + " predicted");
        }
        return facts;
    }

    public static Json addTo(Json json, Run run, Findings findings) {
        Iterable<Json> boards =
                () -> findings.boards().stream().map(FindingsText::json).iterator();
        return switch (run.plan().kind()) {
            case MOVES -> json;
            case BOARDS -> json.with("boards", boards);
            case CENSUS ->
                json.with(
                                "levels",
                                findings.levels().stream()
                                        .map(BigInteger::valueOf)
                                        .toList())
                        .with("measuredTransfer", Objects.toString(findings.transfer(), null))
                        .with("predictedTransfer", Families.of(run.plan().puzzle()).census(run.plan().puzzle()).transfer());
        };
    }

    private static Json json(BoardResult board) {
        Iterable<Integer> tiles = () -> Arrays.stream(board.tiles()).iterator();
        return new Json()
                .with("id", board.task().id())
                .with("board", board.task().board())
                .with("solvable", board.task().isSolvable())
                .with("optimal", board.isOptimal())
                .with("predicted", board.predicted())
                .with("lowerBound", board.task().published() == null)
                .with("measured", board.measured())
                .with("verdict", board.verdict())
                .with("nodes", BigInteger.valueOf(board.search().nodes()))
                .with("seconds", Figures.seconds(board.elapsed()))
                .with("tiles", tiles);
    }
}
