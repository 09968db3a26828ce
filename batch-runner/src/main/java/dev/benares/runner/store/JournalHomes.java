package dev.benares.runner.store;

import dev.benares.runner.database.Columns;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.springframework.jdbc.core.RowCallbackHandler;

/** The table {@code journal_home}: which worker has the journal of a group of series. It outlasts the manager that sent it there. */
public record JournalHomes(Store store) {
    /** As long as a cache spares a journal that nobody uses. */
    private static final Duration KEPT = Duration.ofDays(90);

    public void note(String group, String worker) {
        Instant now = store.clock().instant();
        store.database().atomically(() -> {
            store.sql(
                            "DELETE FROM journal_home WHERE series_group = ? OR seen_at < ?",
                            group,
                            Columns.timestamp(now.minus(KEPT)))
                    .update();
            store.sql(
                            "INSERT INTO journal_home (series_group, worker, seen_at) VALUES (?, ?, ?)",
                            group,
                            worker,
                            Columns.timestamp(now))
                    .update();
        });
    }

    /** Workers' names by group. */
    public Map<String, String> all() {
        Map<String, String> homes = new HashMap<>();
        store.sql("SELECT series_group, worker FROM journal_home")
                .query((RowCallbackHandler) row -> homes.put(row.getString(1), row.getString(2)));
        return homes;
    }
}
