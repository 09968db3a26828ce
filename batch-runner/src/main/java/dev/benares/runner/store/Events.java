package dev.benares.runner.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.Words;
import dev.benares.core.status.Event;
import dev.benares.core.status.Problem;
import dev.benares.runner.database.Columns;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.Passwords;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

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
    private final Clock clock;
    private final @Nullable String schedule;

    /** {@code schedule} is the one on whose behalf it writes, if any. */
    public Events(Database database, Clock clock, @Nullable String schedule) {
        this.database = database;
        this.clock = clock;
        this.schedule = schedule;
    }

    /** Joins a transaction that is under way. */
    public void add(Event.Kind kind, @Nullable Long run, String text) {
        add(kind, run, text, kind.isNotice());
    }

    /** The end of a job, which receivers are told whatever its kind. */
    void addNotice(Event.Kind kind, String text) {
        add(kind, null, text, true);
    }

    /** An event that its job's notice will cover. */
    void addToHistory(Event.Kind kind, long run, String text) {
        add(kind, run, text, false);
    }

    private void add(Event.Kind kind, @Nullable Long run, String text, boolean notice) {
        database.inRun(requireNonNullElse(run, Integer.MAX_VALUE).longValue(), () -> {
            // Ids are then committed in order, so a reader that goes by them misses none.
            database.awaitSharedTables();
            String safe = Passwords.hide(
                    text.length() > LONGEST ? text.substring(0, LONGEST).replaceFirst("\\S*$", "...") : text);
            String topic = kind.isAlarm() ? topicOf(kind, run, safe) : null;
            return database.sql(
                            "INSERT INTO event (id, at, kind, run_id, schedule, text, topic, notice) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                            nextId(),
                            Columns.timestamp(clock.instant()),
                            kind.toString(),
                            run,
                            schedule,
                            safe,
                            topic,
                            notice && (topic == null || isFresh(topic)))
                    .update();
        });
    }

    /** Ids follow the clock, so that none comes again after a restore, or in a new database. Receivers drop repeats. */
    private long nextId() {
        long told = database.sql("SELECT COALESCE(MAX(told), 0) FROM receiver")
                .query(Long.class)
                .single();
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
        List<Instant> told = database.sql(
                        "SELECT at FROM event WHERE topic = ? AND notice = TRUE AND at > ? ORDER BY at DESC",
                        topic,
                        Columns.timestamp(now.minus(DAY)))
                .query((row, number) -> Columns.instant(row, "at"))
                .list();
        return told.size() < TOLD_AT_ONCE
                || told.get(0)
                        .plus(Duration.ofHours(1L << (told.size() - TOLD_AT_ONCE)))
                        .isBefore(now);
    }

    /** Whether the history has it since it began. */
    public boolean has(Problem problem) {
        return !database.sql(
                        "SELECT id FROM event WHERE kind = ? AND COALESCE(run_id, 0) = ? AND (run_id IS NOT NULL OR COALESCE(schedule, '') = ?) AND at >= ? LIMIT 1",
                        problem.kind().toString(),
                        requireNonNullElse(problem.run(), 0L),
                        requireNonNullElse(problem.schedule(), ""),
                        Columns.timestamp(problem.since()))
                .query()
                .listOfRows()
                .isEmpty();
    }

    /** Those with a later id and time, oldest first. */
    public List<Event> after(long id, Instant time) {
        return where("id > ? AND at >= ? ORDER BY id", id, Columns.timestamp(time));
    }

    /** The newest first, and none of queueing. */
    public List<Event> latest(int count) {
        return where("kind <> 'queued' ORDER BY id DESC LIMIT ?", count);
    }

    public boolean hasAnyAfter(long run, Instant time) {
        return !where("run_id = ? AND at > ? LIMIT 1", run, Columns.timestamp(time))
                .isEmpty();
    }

    /** The condition may end in an order and a limit. */
    List<Event> where(String condition, Object... values) {
        return database.sql("SELECT * FROM event WHERE " + condition, values)
                .query((row, number) -> new Event(
                        row.getLong("id"),
                        Columns.instant(row, "at"),
                        Words.parse(Event.Kind.class, row.getString("kind")),
                        row.getObject("run_id", Long.class),
                        row.getString("schedule"),
                        row.getString("text")))
                .list();
    }

    public long lastId() {
        return database.sql("SELECT COALESCE(MAX(id), 0) FROM event")
                .query(Long.class)
                .single();
    }

    public Event latestOf(long run) {
        return where("id = (SELECT MAX(id) FROM event WHERE run_id = ?)", run).get(0);
    }

    public long countAfter(long id) {
        return database.sql("SELECT COUNT(*) FROM event WHERE id > ?", id)
                .query(Long.class)
                .single();
    }

    public void prune() {
        long surplus =
                database.sql("SELECT COUNT(*) FROM event").query(Long.class).single() - KEPT;
        if (surplus > 0) {
            database.sql(
                            "DELETE FROM event WHERE id <= ? AND (id <= ? OR NOT notice OR id <= COALESCE((SELECT MIN(told) FROM receiver), id))",
                            idOf(surplus),
                            idOf(surplus + KEPT - KEPT_IF_OWED))
                    .update();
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
