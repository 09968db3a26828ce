package dev.benares.runner.kind.moves;

import dev.benares.runner.database.Database;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.RowMapper;

/** Gives a run's rows of a table that nobody changes, and reads those of the next runs with them. */
final class ReadAhead<T> {
    static final int PAGE = 250;

    private final Database database;
    private final String query;
    private final RowMapper<T> mapper;
    private final Map<Long, List<T>> rows = new HashMap<>();
    private final Set<Long> unreadable = new HashSet<>();

    private long first;
    /** The first run of which some rows may be unread. */
    private long next;

    /** The query gives the rows from the run {@code ?} on, ordered by their column {@code run_id}. */
    ReadAhead(Database database, String query, RowMapper<T> mapper) {
        this.database = database;
        this.query = query + " LIMIT " + PAGE;
        this.mapper = mapper;
    }

    /** Empty if they fill a page, or one cannot be read. */
    Optional<List<T>> of(long run) {
        if (run < first || run >= next) {
            readFrom(run);
        }
        return run >= next || unreadable.contains(run)
                ? Optional.empty()
                : Optional.of(rows.getOrDefault(run, List.of()));
    }

    private void readFrom(long run) {
        rows.clear();
        unreadable.clear();
        List<Long> owners = new ArrayList<>();
        database.sql(query, run).query((RowCallbackHandler) row -> {
            long owner = row.getLong("run_id");
            owners.add(owner);
            try {
                rows.computeIfAbsent(owner, unused -> new ArrayList<>()).add(mapper.mapRow(row, 0));
            } catch (IllegalArgumentException | ArithmeticException e) {
                unreadable.add(owner);
            }
        });
        first = run;
        next = owners.size() < PAGE ? Long.MAX_VALUE : owners.get(PAGE - 1);
    }
}
