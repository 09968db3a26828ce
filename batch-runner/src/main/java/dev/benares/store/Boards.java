package dev.benares.store;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.report.runs.BoardBatch;
import dev.benares.report.runs.BoardResult;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.BoardText;
import dev.benares.core.puzzle.slide.Box;
import dev.benares.core.moves.Checksum;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.report.runs.Run;
import dev.benares.core.puzzle.slide.ShortestSearch;
import dev.benares.core.moves.Stretch;
import dev.benares.core.moves.Tallies;
import dev.benares.report.runs.Verdict;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNullElse;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;

/** The table {@code board}. The run's totals cover the unbroken row of finished boards from the first. */
public final class Boards {
    private final Store store;
    private final JdbcTemplate jdbc;

    /** A board and its place in the run, from 0. */
    public record Numbered(int number, BoardResult result) {}

    public Boards(Store store) {
        this.store = store;
        this.jdbc = store.database().jdbc();
    }

    public void add(Run run, List<BoardTask> tasks) {
        for (int number = 0; number < tasks.size(); number++) {
            BoardTask task = tasks.get(number);
            jdbc.update(
                    "INSERT INTO board (run_id, number, label, box, tiles, goal, published) VALUES (?, ?, ?, ?, ?, ?, ?)",
                    run.id(),
                    number,
                    task.id(),
                    task.board().box().toString(),
                    task.board().toString(),
                    task.goal().toString(),
                    task.published());
        }
    }

    public List<BoardResult> of(Run run) {
        return between(run, 0, Integer.MAX_VALUE);
    }

    /** From board {@code first} up to, but without, {@code next}. */
    public List<BoardResult> between(Run run, int first, int next) {
        Map<String, Board> goals = new HashMap<>();
        return jdbc.query(
                "SELECT * FROM board WHERE run_id = ? AND number >= ? AND number < ? ORDER BY run_id, number",
                (row, index) -> {
                    String box = row.getString("box");
                    String goalText = row.getString("goal");
                    String tiles = row.getString("tiles");
                    try {
                        Board goal = goals.computeIfAbsent(
                                box + " " + goalText, unused -> BoardText.parse(goalText, Box.parse(box)));
                        BoardTask task = new BoardTask(
                                row.getString("label"),
                                BoardText.parse(tiles, goal.box()),
                                goal,
                                row.getObject("published", Long.class));
                        ShortestSearch.State search = new ShortestSearch.State(
                                row.getInt("bound"), row.getString("ways"), row.getLong("nodes"), false);
                        return new BoardResult(
                                task,
                                row.getBoolean("done"),
                                row.getBytes("moves"),
                                search,
                                Columns.duration(row, "nanos"));
                    } catch (BadInputException e) {
                        throw new MismatchException(
                                "Board " + row.getString("label") + " is damaged: " + e.getMessage(), e);
                    }
                },
                run.id(),
                first,
                next);
    }

    /** Commits finished boards and the state of unfinished searches, whole or not at all. */
    public Run commit(AttemptId attempt, List<Numbered> boards, Duration cpu, Supplier<Duration> elapsed) {
        return store.database().inTransaction(() -> {
            store.attempts().checkpoint(attempt, 0);
            BigInteger moves = ZERO;
            for (Numbered board : boards) {
                BoardResult result = board.result();
                int changed = jdbc.update(
                        "UPDATE board SET done = ?, bound = ?, ways = ?, nodes = ?, nanos = ?, moves = ? WHERE run_id = ? AND number = ? AND NOT done",
                        result.isDone(),
                        result.search().bound(),
                        result.isDone() ? "" : result.search().ways(),
                        result.search().nodes(),
                        result.elapsed().toNanos(),
                        result.measured() == null ? null : result.moves(),
                        attempt.run(),
                        board.number());
                moves = changed == 0 ? moves : moves.add(requireNonNullElse(result.measured(), ZERO));
            }
            addUp(store.runs().get(attempt.run()));
            store.attempts().addWork(attempt, moves, cpu, elapsed.get());
            return store.runs().get(attempt.run());
        });
    }

    private void addUp(Run run) {
        Stretch[] done = {run.done()};
        int[] counted = {run.effort().boardsDone()};
        jdbc.query(
                "SELECT number, moves FROM board WHERE run_id = ? AND number >= ? AND done ORDER BY run_id, number",
                (RowCallbackHandler) row -> {
                    if (row.getInt("number") == counted[0]) {
                        done[0] = extend(done[0], requireNonNullElse(row.getBytes("moves"), new byte[0]));
                        counted[0]++;
                    }
                },
                run.id(),
                counted[0]);
        store.runs().saveProgress(run.id(), done[0], done[0].range().count());
        jdbc.update("UPDATE run SET boards_done = ? WHERE id = ?", counted[0], run.id());
    }

    private static Stretch extend(Stretch done, byte[] moves) {
        BigInteger count = BigInteger.valueOf(moves.length);
        return done.followedBy(new Stretch(
                new MoveRange(done.range().next(), count),
                Checksum.of(moves),
                Tallies.NONE,
                done.end(),
                done.end(),
                count));
    }

    /** Replays every stored solution, and adds up the totals again. With {@code reopen}, what is wrong is set to be done again. */
    public List<String> verify(Run run, boolean reopen) {
        List<BoardResult> boards = of(run);
        if (!BoardBatch.of(boards.stream().map(BoardResult::task).toList())
                .equals(run.plan().batch())) {
            return List.of("The stored boards are not the ones that were given. Solve them again with --new.");
        }
        List<String> problems = new ArrayList<>();
        Stretch sum = Stretch.empty(ONE, run.done().start());
        for (int number = 0; number < boards.size(); number++) {
            Optional<String> problem =
                    problemOf(boards.get(number), number < run.effort().boardsDone());
            problem.ifPresent(problems::add);
            if (problem.isPresent() && reopen) {
                jdbc.update(
                        "UPDATE board SET done = FALSE, bound = 0, ways = '', moves = NULL WHERE run_id = ? AND number = ?",
                        run.id(),
                        number);
            }
            sum = number < run.effort().boardsDone()
                    ? extend(sum, boards.get(number).moves())
                    : sum;
        }
        if (problems.isEmpty() && !sum.equals(run.done())) {
            problems.add("The run's totals are not the sum of its boards.");
        }
        if (!problems.isEmpty() && reopen) {
            store.runs().reopen(run);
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

    /** Partial while any board is. */
    public Verdict verdict(Run run) {
        Set<Verdict> verdicts = of(run).stream().map(BoardResult::verdict).collect(Collectors.toSet());
        return Stream.of(Verdict.PARTIAL, Verdict.MISMATCH)
                .filter(verdicts::contains)
                .findFirst()
                .orElse(Verdict.MATCH);
    }
}
