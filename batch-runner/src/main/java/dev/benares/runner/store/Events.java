package dev.benares.runner.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.Words;
import dev.benares.report.status.Event;
import dev.benares.report.status.Problem;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.Passwords;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** The table {@code event}: the history, and which of it is worth a notice. */
public final class Events {

    private static final int KEPT = 10_000;
    /** A notice that a receiver is still owed outlasts the others, but not for ever. */
    private static final int KEPT_IF_OWED = 100_000;

    private static final int LONGEST = 2000;
    private static final Duration DAY = Duration.ofDays(1);
    /** So many like alarms in a day are told at once. Each after that waits twice as long as the last, from an hour. */
    private static final int TOLD_AT_ONCE = 2;

    private final Database database;
    private final JdbcTemplate jdbc;
    private final Clock clock;
    private final @Nullable String schedule;

    /** {@code schedule} is the one on whose behalf it writes, if any. */
    public Events(Database database, Clock clock, @Nullable String schedule) {
        this.database = database;
        this.jdbc = database.jdbc();
        this.clock = clock;
        this.schedule = schedule;
    }

    /** Joins a transaction that is under way. */
    public void add(Event.Kind kind, @Nullable Long run, String text) {
        database.inRun(requireNonNullElse(run, Integer.MAX_VALUE).longValue(), () -> {
            // Ids are then committed in order, so a reader that goes by them misses none.
            database.awaitSharedTables();
            String safe = Passwords.hide(
                    text.length() > LONGEST ? text.substring(0, LONGEST).replaceFirst("\\S*$", "...") : text);
            String topic = kind.isAlarm() ? topicOf(kind, run, safe) : null;
            return jdbc.update(
                    "INSERT INTO event (id, at, kind, run_id, schedule, text, topic, notice) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                    nextId(),
                    Columns.timestamp(clock.instant()),
                    kind.toString(),
                    run,
                    schedule,
                    safe,
                    topic,
                    topic == null ? kind.isNotice() : isFresh(topic));
        });
    }

    /** Ids follow the clock, so that none comes again after a restore, or in a new database. Receivers drop repeats. */
    private long nextId() {
        long told = requireNonNullElse(jdbc.queryForObject("SELECT MAX(told) FROM receiver", Long.class), 0L);
        return Math.max(Math.max(lastId(), told) + 1, clock.millis());
    }

    /** A failure that repeats is of the same run and schedule, and differs only in its numbers. */
    private String topicOf(Event.Kind kind, @Nullable Long run, String text) {
        return UUID.nameUUIDFromBytes(
                        (kind + " " + run + " " + schedule + " " + text.replaceAll("[\\d,.]+", "")).getBytes(UTF_8))
                .toString();
    }

    private boolean isFresh(String topic) {
        Instant now = clock.instant();
        List<Instant> told = jdbc.query(
                "SELECT at FROM event WHERE topic = ? AND notice = TRUE AND at > ? ORDER BY at DESC",
                (row, number) -> Columns.instant(row, "at"),
                topic,
                Columns.timestamp(now.minus(DAY)));
        return told.size() < TOLD_AT_ONCE
                || told.get(0)
                        .plus(Duration.ofHours(1L << (told.size() - TOLD_AT_ONCE)))
                        .isBefore(now);
    }

    /** Whether the history has it since it began. */
    public boolean has(Problem problem) {
        return !jdbc.queryForList(
                        "SELECT id FROM event WHERE kind = ? AND COALESCE(run_id, 0) = ? AND (run_id IS NOT NULL OR COALESCE(schedule, '') = ?) AND at >= ? LIMIT 1",
                        problem.kind().toString(),
                        requireNonNullElse(problem.run(), 0L),
                        requireNonNullElse(problem.schedule(), ""),
                        Columns.timestamp(problem.since()))
                .isEmpty();
    }

    /** The condition may end in an order and a limit. */
    public List<Event> where(String condition, Object... values) {
        return jdbc.query(
                "SELECT * FROM event WHERE " + condition,
                (row, number) -> new Event(
                        row.getLong("id"),
                        Columns.instant(row, "at"),
                        Words.parse(Event.Kind.class, row.getString("kind")),
                        row.getObject("run_id", Long.class),
                        row.getString("schedule"),
                        row.getString("text")),
                values);
    }

    public long lastId() {
        return requireNonNullElse(jdbc.queryForObject("SELECT MAX(id) FROM event", Long.class), 0L);
    }

    public Event latestOf(long run) {
        return where("id = (SELECT MAX(id) FROM event WHERE run_id = ?)", run).get(0);
    }

    public long countAfter(long id) {
        return requireNonNull(jdbc.queryForObject("SELECT COUNT(*) FROM event WHERE id > ?", Long.class, id));
    }

    public void prune() {
        long surplus = requireNonNull(jdbc.queryForObject("SELECT COUNT(*) FROM event", Long.class)) - KEPT;
        if (surplus > 0) {
            jdbc.update(
                    "DELETE FROM event WHERE id <= ? AND (id <= ? OR NOT notice OR id <= COALESCE((SELECT MIN(told) FROM receiver), id))",
                    idOf(surplus),
                    idOf(surplus + KEPT - KEPT_IF_OWED));
        }
    }

    /** The id of the event with this place in the history, from 1; 0 if there is none. */
    private long idOf(long place) {
        return place < 1
                ? 0
                : where("TRUE ORDER BY id LIMIT 1 OFFSET ?", place - 1).stream()
                        .mapToLong(Event::id)
                        .sum();
    }
}
