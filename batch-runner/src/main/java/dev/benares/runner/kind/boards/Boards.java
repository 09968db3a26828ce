package dev.benares.runner.kind.boards;

import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.Words;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.BoardText;
import dev.benares.core.puzzle.slide.Box;
import dev.benares.core.puzzle.slide.Heuristic;
import dev.benares.core.puzzle.slide.SearchState;
import dev.benares.report.runs.BoardResult;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.Totals;
import dev.benares.runner.store.Columns;
import dev.benares.runner.store.Store;
import java.math.BigInteger;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.BatchPreparedStatementSetter;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;

/** The table {@code board}. The run's totals cover the unbroken row of finished boards from the first. */
final class Boards {

    private final Store store;
    private final JdbcTemplate jdbc;

    /** A board and its place in the run, from 0. */
    record Numbered(int number, BoardResult result) {}

    Boards(Store store) {
        this.store = store;
        this.jdbc = store.database().jdbc();
    }

    void add(Run run, List<BoardTask> tasks) {
        forEach(
                "INSERT INTO board (run_id, number, label, box, tiles, goal, published, optimal, asked) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                tasks.size(),
                (row, number) -> {
                    BoardTask task = tasks.get(number);
                    row.setLong(1, run.id());
                    row.setInt(2, number);
                    row.setString(3, task.id());
                    row.setString(4, task.board().box().toString());
                    row.setString(5, task.board().toString());
                    row.setString(6, task.goal().toString());
                    row.setObject(7, task.published(), Types.BIGINT);
                    row.setBoolean(8, task.optimal());
                    row.setString(9, task.heuristic().toString());
                });
    }

    private interface RowValues {
        void setValues(PreparedStatement row, int index) throws SQLException;
    }

    private int[] forEach(String statement, int count, RowValues values) {
        return jdbc.batchUpdate(statement, new BatchPreparedStatementSetter() {
            @Override
            public void setValues(PreparedStatement row, int index) throws SQLException {
                values.setValues(row, index);
            }

            @Override
            public int getBatchSize() {
                return count;
            }
        });
    }

    List<BoardResult> of(Run run) {
        return where(run, "TRUE").stream().map(Numbered::result).toList();
    }

    /** The unfinished ones from board {@code first} up to, but without, {@code next}. */
    List<Numbered> open(Run run, int first, int next) {
        return where(run, "NOT done AND number >= " + first + " AND number < " + next);
    }

    List<Numbered> where(Run run, String condition) {
        Map<String, Board> goals = new HashMap<>();
        Map<String, Heuristic> heuristics = new HashMap<>();
        return jdbc.query(
                "SELECT * FROM board WHERE run_id = ? AND " + condition + " ORDER BY run_id, number",
                (row, index) -> {
                    String box = row.getString("box");
                    String goalText = row.getString("goal");
                    String tiles = row.getString("tiles");
                    try {
                        Board goal = goals.computeIfAbsent(
                                box + " " + goalText, unused -> BoardText.stored(goalText, Box.parse(box)));
                        BoardTask task = new BoardTask(
                                row.getString("label"),
                                BoardText.stored(tiles, goal.box()),
                                goal,
                                row.getObject("published", Long.class),
                                row.getBoolean("optimal"),
                                heuristics.computeIfAbsent(row.getString("asked"), Boards::heuristic));
                        String used = row.getString("heuristic");
                        SearchState search = new SearchState(
                                row.getInt("bound"),
                                SearchState.parseParts(row.getString("ways")),
                                row.getLong("nodes"),
                                used == null ? null : heuristics.computeIfAbsent(used, Boards::heuristic));
                        return new Numbered(
                                row.getInt("number"),
                                new BoardResult(
                                        task,
                                        row.getBoolean("done"),
                                        row.getBytes("moves"),
                                        search,
                                        Columns.duration(row, "nanos")));
                    } catch (BadInputException e) {
                        throw new MismatchException(
                                "Board " + row.getString("label") + " is damaged: " + e.getMessage(), e);
                    }
                },
                run.id());
    }

    private static Heuristic heuristic(String word) {
        return Words.parse(Heuristic.class, word);
    }

    /** Stores finished boards and the state of unfinished searches, and returns the moves that this added. */
    BigInteger save(long run, List<Numbered> boards) {
        if (boards.isEmpty()) {
            return ZERO;
        }
        // A worker that was slow must not take a search back.
        int[] changed = forEach(
                "UPDATE board SET done = ?, bound = ?, ways = ?, nodes = ?, nanos = ?, moves = ?, heuristic = ? WHERE run_id = ? AND number = ? AND NOT done AND (nodes <= ? OR ?)",
                boards.size(),
                (row, index) -> {
                    Numbered board = boards.get(index);
                    BoardResult result = board.result();
                    row.setBoolean(1, result.isDone());
                    row.setInt(2, result.search().bound());
                    row.setString(3, result.isDone() ? "" : result.search().partsText());
                    row.setLong(4, result.search().nodes());
                    row.setLong(5, result.elapsed().toNanos());
                    row.setBytes(6, result.measured() == null ? null : result.moves());
                    row.setString(7, Objects.toString(result.search().heuristic(), null));
                    row.setLong(8, run);
                    row.setInt(9, board.number());
                    row.setLong(10, result.search().nodes());
                    row.setBoolean(11, result.isDone());
                });
        addUp(store.runs().get(run));
        return IntStream.range(0, boards.size())
                .filter(i -> changed[i] > 0)
                .mapToObj(i -> requireNonNullElse(boards.get(i).result().measured(), ZERO))
                .reduce(ZERO, BigInteger::add);
    }

    private void addUp(Run run) {
        Totals[] totals = {run.totals()};
        int[] counted = {run.effort().partsDone()};
        jdbc.query(
                "SELECT number, moves FROM board WHERE run_id = ? AND number >= ? AND done ORDER BY run_id, number",
                (RowCallbackHandler) row -> {
                    if (row.getInt("number") == counted[0]) {
                        totals[0] = extend(totals[0], requireNonNullElse(row.getBytes("moves"), new byte[0]));
                        counted[0]++;
                    }
                },
                run.id(),
                counted[0]);
        store.runs().saveTotals(run.id(), totals[0], totals[0].measured(), counted[0]);
    }

    private static Totals extend(Totals totals, byte[] moves) {
        return totals.plus(BigInteger.valueOf(moves.length), moves, BigInteger.valueOf(moves.length));
    }

    /** Replays every stored solution, and adds up the totals again. With {@code reopen}, what is wrong is set to be done again. */
    List<String> verify(Run run, boolean reopen) {
        List<BoardResult> boards = of(run);
        if (!new BoardsTask(boards.stream().map(BoardResult::task).toList())
                .parts()
                .digest()
                .equals(requireNonNull(run.plan().parts()).digest())) {
            return List.of("The stored boards are not the ones that were given. Solve them again with --new.");
        }
        List<String> problems = new ArrayList<>();
        Totals sum = Totals.NONE;
        for (int number = 0; number < boards.size(); number++) {
            Optional<String> problem =
                    problemOf(boards.get(number), number < run.effort().partsDone());
            problem.ifPresent(problems::add);
            if (problem.isPresent() && reopen) {
                jdbc.update(
                        "UPDATE board SET done = FALSE, bound = 0, ways = '', moves = NULL WHERE run_id = ? AND number = ?",
                        run.id(),
                        number);
            }
            sum = number < run.effort().partsDone()
                    ? extend(sum, boards.get(number).moves())
                    : sum;
        }
        if (problems.isEmpty() && !sum.equals(run.totals())) {
            problems.add("The run's totals are not the sum of its boards.");
        }
        if (!problems.isEmpty() && reopen) {
            store.lifecycle().reopen(run.id());
            store.runs().saveTotals(run.id(), Totals.NONE, ZERO, 0);
            addUp(store.runs().get(run.id()));
        }
        return problems;
    }

    private static Optional<String> problemOf(BoardResult board, boolean counted) {
        try {
            board.tiles();
        } catch (MismatchException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
        boolean lost =
                board.measured() == null && (board.isDone() ? board.task().isSolvable() : counted);
        return lost ? Optional.of("The solution of board " + board.task().id() + " is missing.") : Optional.empty();
    }
}
