package dev.benares.runner.kind.boards;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.runs.Run;
import dev.benares.runner.database.Database;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** The table {@code board_page}. A row for each board would cost a large batch many times its searches. */
record BoardPages(Database database, Run run) {
    private static final int MOST_PAGES = 1000;

    /** Neighbouring boards, with their tasks as {@link TaskLines}. The outcomes may be set, and then saved. */
    record Page(int first, String tasks, List<Outcome> outcomes) {
        int next() {
            return first + outcomes.size();
        }
    }

    /** The boards of the run. */
    int count() {
        return run.progressLength().intValue();
    }

    /** No page has more boards. */
    int pageSize() {
        return count() / MOST_PAGES + 1;
    }

    void add(List<BoardTask> tasks) {
        List<Object[]> rows = new ArrayList<>();
        for (int first = 0; first < tasks.size(); first += pageSize()) {
            List<BoardTask> page = tasks.subList(first, Math.min(tasks.size(), first + pageSize()));
            rows.add(new Object[] {
                run.id(),
                first,
                first + page.size() - 1,
                TaskLines.write(page),
                String.join("\n", Collections.nCopies(page.size(), Outcome.WAITING.line()))
            });
        }
        database.jdbc()
                .batchUpdate(
                        "INSERT INTO board_page (run_id, first_board, last_board, tasks, results) VALUES (?, ?, ?, ?, ?)",
                        rows);
    }

    /** Those that have any of the boards from {@code first} up to, but without, {@code next}. */
    List<Page> between(int first, int next) {
        return database.sql(
                        "SELECT * FROM board_page WHERE run_id = ? AND last_board >= ? AND last_board < ? AND first_board < ? ORDER BY run_id, last_board",
                        run.id(),
                        first,
                        next + pageSize(),
                        next)
                .query((row, index) -> {
                    ByteBuffer moves = ByteBuffer.wrap(requireNonNullElse(row.getBytes("moves"), new byte[0]));
                    String[] lines = row.getString("results").split("\n", -1);
                    Outcome[] outcomes = new Outcome
                            [Math.max(
                                    0, Math.min(pageSize(), row.getInt("last_board") - row.getInt("first_board") + 1))];
                    Arrays.setAll(outcomes, at -> at < lines.length ? Outcome.read(lines[at], moves) : Outcome.WAITING);
                    return new Page(row.getInt("first_board"), row.getString("tasks"), Arrays.asList(outcomes));
                })
                .list();
    }

    List<Page> all() {
        return between(0, count());
    }

    void save(Collection<Page> pages) {
        database.jdbc()
                .batchUpdate(
                        "UPDATE board_page SET results = ?, moves = ? WHERE run_id = ? AND last_board = ?",
                        pages.stream()
                                .map(page -> new Object[] {
                                    page.outcomes().stream().map(Outcome::line).collect(Collectors.joining("\n")),
                                    Outcome.movesOf(page.outcomes()),
                                    run.id(),
                                    page.next() - 1
                                })
                                .toList());
    }
}
