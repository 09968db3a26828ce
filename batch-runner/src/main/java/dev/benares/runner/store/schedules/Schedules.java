package dev.benares.runner.store.schedules;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Request;
import dev.benares.runner.database.Columns;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.StoredRequests;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowCallbackHandler;
import tools.jackson.core.JacksonException;

/** The table {@code schedule}. */
public final class Schedules {
    private final Database database;
    private final Clock clock;

    public Schedules(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** With {@code replace}, one of the same name is changed, and keeps its history and whether it is paused. */
    public Schedule add(String name, Timetable timetable, Request request, @Nullable Path report, boolean replace) {
        return database.inTransaction(() -> {
            String stored = damaged().containsKey(name)
                    ? name
                    : find(name).map(Schedule::name).orElse(null);
            if (stored != null && !replace) {
                throw new BadInputException(
                        "There is a schedule '" + name + "' already. Choose another name, or add --replace.");
            }
            Cron cron = timetable instanceof Cron chosen ? chosen : null;
            Timetable.Every every = timetable instanceof Timetable.Every chosen ? chosen : null;
            // A command that is given again as it stands, as by a service at each start, still owes what it has missed.
            if (find(name)
                    .filter(old -> old.timetable().keepsTimeWith(timetable)
                            && old.request().equals(request)
                            && Objects.equals(old.report(), report))
                    .isPresent()) {
                return named(name);
            }
            database.sql(
                            stored == null
                                    ? "INSERT INTO schedule (cron, zone, every_millis, created_at, report, command, next_due, name) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
                                    : "UPDATE schedule SET cron = ?, zone = ?, every_millis = ?, created_at = ?, report = ?, command = ?, next_due = ?,"
                                            + " replaced_after = (SELECT COALESCE(MAX(id), 0) FROM firing) WHERE name = ?",
                            cron == null ? null : cron.expression(),
                            cron == null ? null : cron.zone().getId(),
                            every == null ? null : every.interval().toMillis(),
                            Columns.timestamp(every == null ? clock.instant() : every.start()),
                            report == null ? null : report.toString(),
                            StoredRequests.write(request),
                            Columns.timestamp(timetable.next(clock.instant())),
                            requireNonNullElse(stored, name))
                    .update();
            return named(name);
        });
    }

    /** Those that can be read. */
    public List<Schedule> all() {
        return read(name -> {});
    }

    /** For each that cannot, a message by its name. */
    public Map<String, String> damaged() {
        Map<String, String> damaged = new LinkedHashMap<>();
        read(
                name -> damaged.put(
                        name,
                        "The schedule '" + name
                                + "' is damaged, and does not fire. Remove it with 'benares schedule remove', and add it again."));
        return damaged;
    }

    private List<Schedule> read(Consumer<String> damaged) {
        List<Schedule> schedules = new ArrayList<>();
        database.sql("SELECT * FROM schedule ORDER BY id").query((RowCallbackHandler) row -> {
            try {
                schedules.add(schedule(row));
            } catch (IllegalArgumentException | DateTimeException | JacksonException e) {
                damaged.accept(row.getString("name"));
            }
        });
        return schedules;
    }

    public Schedule named(String name) {
        Optional.ofNullable(damaged().get(name)).ifPresent(message -> {
            throw new DatabaseException(message);
        });
        return find(name)
                .orElseThrow(() -> new BadInputException(
                        "There is no schedule '" + name + "'. 'benares schedule list' lists those there are."));
    }

    /** A schedule that is resumed does not make up for the firings that it was paused over. */
    public void setPaused(Schedule schedule, boolean paused) {
        database.sql(
                        "UPDATE schedule SET paused = ?, next_due = ? WHERE id = ? AND paused <> ?",
                        paused,
                        Columns.timestamp(schedule.timetable().next(clock.instant())),
                        schedule.id(),
                        paused)
                .update();
    }

    /** Returns its name as it was stored. */
    public String remove(String name) {
        String stored = damaged().containsKey(name) ? name : named(name).name();
        database.sql("DELETE FROM schedule WHERE name = ?", stored).update();
        return stored;
    }

    /** Locks the schedule's row for this transaction. */
    Optional<Schedule> lock(long id) {
        database.sql("SELECT id FROM schedule WHERE id = ? FOR UPDATE", id)
                .query()
                .listOfRows();
        return all().stream().filter(schedule -> schedule.id() == id).findFirst();
    }

    void setNextDue(Schedule schedule, Instant due) {
        database.sql("UPDATE schedule SET next_due = ? WHERE id = ?", Columns.timestamp(due), schedule.id())
                .update();
    }

    private Optional<Schedule> find(String name) {
        return all().stream()
                .filter(schedule -> schedule.name().equalsIgnoreCase(name))
                .findFirst();
    }

    private static Schedule schedule(ResultSet row) throws SQLException {
        Timetable timetable = row.getString("cron") == null
                ? new Timetable.Every(
                        Duration.ofMillis(row.getLong("every_millis")), Columns.instant(row, "created_at"))
                : new Cron(row.getString("cron"), ZoneId.of(row.getString("zone")));
        String report = row.getString("report");
        return new Schedule(
                row.getLong("id"),
                row.getString("name"),
                timetable,
                StoredRequests.read(row.getString("command")),
                report == null ? null : Path.of(report),
                row.getBoolean("paused"),
                Columns.instant(row, "next_due"),
                row.getLong("replaced_after"));
    }
}
