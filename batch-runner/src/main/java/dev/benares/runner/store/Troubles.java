package dev.benares.runner.store;

import dev.benares.core.moves.Words;
import dev.benares.core.status.Event;
import dev.benares.core.status.Problem;
import dev.benares.runner.database.Columns;
import dev.benares.runner.database.Passwords;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.logging.LogFactory;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.transaction.TransactionException;

/** The table {@code trouble}: problems that no other row shows. Each stands, under its topic, until that is cleared. */
public record Troubles(Store store) {
    /** Also tells the receivers, unless it stands already. A disk that is too full to take it is a problem by itself. */
    public void raise(String topic, Event.Kind kind, @Nullable Long run, String what, String remedy) {
        raise(topic, new Problem(kind, run, null, what, remedy, store.clock().instant()), null, null);
    }

    /** One that ends by itself, once a file is gone. */
    public void raiseWhileThere(Path file, Event.Kind kind, String what, String remedy) {
        raise(
                file.toString(),
                new Problem(kind, null, null, what, remedy, store.clock().instant()),
                file,
                null);
    }

    /** A trouble of the receivers themselves, which is not told to them. It ends after a day, unless it is noted again. */
    public void noteForADay(String topic, String what, String remedy) {
        Instant now = store.clock().instant();
        raise(topic, new Problem(Event.Kind.FAILED, null, null, what, remedy, now), null, now.plus(Duration.ofDays(1)));
    }

    private void raise(String topic, Problem problem, @Nullable Path file, @Nullable Instant end) {
        try {
            store.database().atomically(() -> {
                boolean fresh =
                        store.sql("DELETE FROM trouble WHERE topic = ?", topic).update() == 0;
                store.sql(
                                "INSERT INTO trouble (topic, kind, run_id, what, remedy, since, path, expires_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                                topic,
                                problem.kind().toString(),
                                problem.run(),
                                Passwords.hide(problem.what()),
                                problem.remedy(),
                                Columns.timestamp(problem.since()),
                                Objects.toString(file, null),
                                end == null ? null : Columns.timestamp(end))
                        .update();
                if (fresh && end == null) {
                    store.events().add(problem.kind(), problem.run(), problem.text());
                }
            });
        } catch (DataAccessException | TransactionException e) {
            LogFactory.getLog(Troubles.class).info("Cannot record: " + problem.what(), e);
        }
    }

    public void clear(String topic) {
        store.sql("DELETE FROM trouble WHERE topic = ?", topic).update();
    }

    public List<Problem> all() {
        List<Problem> problems = new ArrayList<>();
        store.sql(
                        "SELECT * FROM trouble WHERE expires_at IS NULL OR expires_at > ? ORDER BY since",
                        Columns.timestamp(store.clock().instant()))
                .query((RowCallbackHandler) row -> {
                    if (row.getString("path") == null || new File(row.getString("path")).exists()) {
                        problems.add(new Problem(
                                Words.parse(Event.Kind.class, row.getString("kind")),
                                row.getObject("run_id", Long.class),
                                null,
                                row.getString("what"),
                                row.getString("remedy"),
                                Columns.instant(row, "since")));
                    }
                });
        return problems;
    }
}
