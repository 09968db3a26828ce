package dev.benares.runner.store.schedules;

import dev.benares.core.moves.Words;
import dev.benares.core.status.Firing;
import dev.benares.runner.database.BusyException;
import dev.benares.runner.database.Columns;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.Hold;
import dev.benares.runner.database.Holdable;
import dev.benares.runner.database.Passwords;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The table {@code firing}: what is owed to each schedule, and its history. */
public final class Firings {
    private static final String BY_HAND = "Fired by hand.";
    private static final int MOST_KEPT = 10_000;
    private static final int MOST_MISSED_COUNTED = 1000;

    private final Database database;
    private final Schedules schedules;
    private final Clock clock;

    /** A firing that this process is to work on, for as long as it keeps the hold. */
    public record Claim(Schedule schedule, Firing firing, Hold hold) {}

    public Firings(Database database, Clock clock) {
        this.database = database;
        this.schedules = new Schedules(database, clock);
        this.clock = clock;
    }

    /** The latest firings, oldest first. One whose scheduler has died shows as interrupted. */
    public List<Firing> history(Schedule schedule, int count) {
        return database.reading(() -> {
            boolean dead = !database.isHeld(Holdable.SCHEDULE, schedule.id());
            return database.sql(
                            "SELECT * FROM (SELECT * FROM firing WHERE schedule_id = ? ORDER BY schedule_id DESC, id DESC LIMIT ?) latest ORDER BY id",
                            schedule.id(),
                            count)
                    .query((row, number) -> firing(row, dead))
                    .list();
        });
    }

    /**
     * Records one firing if the schedule is due, however many it has missed. Safe to call twice.
     *
     * @return when it is due next; empty if it has been removed
     */
    public Optional<Instant> recordIfDue(long id) {
        return database.inTransaction(() -> schedules.lock(id).map(schedule -> {
            Instant now = clock.instant();
            if (schedule.nextDue().isAfter(now)) {
                return schedule.nextDue();
            }
            if (!schedule.paused()) {
                record(schedule, now);
            }
            Instant next = schedule.timetable().next(now);
            schedules.setNextDue(schedule, next);
            return next;
        }));
    }

    private void record(Schedule schedule, Instant now) {
        if (database.isHeld(Holdable.SCHEDULE, schedule.id())) {
            insert(schedule, schedule.nextDue(), Firing.Outcome.SKIPPED, "The firing before it was still running.");
        } else {
            makeWay(schedule);
            long due = Stream.iterate(schedule.nextDue(), time -> !time.isAfter(now), schedule.timetable()::next)
                    .limit(MOST_MISSED_COUNTED)
                    .count();
            String missed =
                    "One catch-up for " + (due == MOST_MISSED_COUNTED ? "at least " : "") + due + " missed firings.";
            insert(schedule, schedule.nextDue(), Firing.Outcome.WAITING, due > 1 ? missed : "");
        }
        database.sql(
                        "DELETE FROM firing WHERE schedule_id = ? AND NOT owed AND id <= (SELECT id FROM firing WHERE schedule_id = ? ORDER BY id DESC LIMIT 1 OFFSET ?)",
                        schedule.id(),
                        schedule.id(),
                        MOST_KEPT)
                .update();
    }

    /** Records a firing that is due now, even of a paused schedule. */
    public void fireNow(Schedule schedule) {
        database.atomically(() -> {
            schedules.lock(schedule.id());
            if (database.isHeld(Holdable.SCHEDULE, schedule.id())) {
                throw new BusyException("A firing of " + schedule.name() + " is under way. 'benares status' shows it.");
            }
            makeWay(schedule);
            insert(schedule, clock.instant(), Firing.Outcome.WAITING, BY_HAND);
        });
    }

    /** A new firing continues the same runs, so an interrupted one is owed nothing more. */
    private void makeWay(Schedule schedule) {
        noticeDeath(schedule);
        database.sql(
                        "UPDATE firing SET outcome = 'skipped', detail = 'The next firing took its place.' WHERE schedule_id = ? AND outcome = 'waiting'",
                        schedule.id())
                .update();
        settle(schedule);
    }

    /** The latest that has come to an end of its own. */
    public Optional<Firing> lastEnded(Schedule schedule) {
        return database.sql(
                        "SELECT * FROM firing WHERE schedule_id = ? AND outcome IN ('completed', 'paused', 'failed') ORDER BY schedule_id DESC, id DESC LIMIT 1",
                        schedule.id())
                .query((row, number) -> firing(row, false))
                .optional();
    }

    /** The schedules that have a firing to start, to finish or to take up again. */
    public List<Long> owedSchedules() {
        return database.sql("SELECT DISTINCT schedule_id FROM firing WHERE owed")
                .query(Long.class)
                .list();
    }

    /** Takes the firing that is owed to a schedule, unless a live scheduler has it. */
    public Optional<Claim> claim(long id) {
        return database.inTransaction(() -> {
            Schedule schedule = schedules.lock(id).orElse(null);
            Firing owed = owed(id).orElse(null);
            if (schedule == null
                    || owed == null
                    || (schedule.paused()
                            && !(owed.outcome() == Firing.Outcome.WAITING
                                    && owed.detail().equals(BY_HAND)))) {
                return Optional.empty();
            }
            boolean fresh = owed.outcome() == Firing.Outcome.WAITING;
            // A firing that is about to be recorded will take an interrupted one's place.
            if (!fresh && !schedule.nextDue().isAfter(clock.instant())) {
                return Optional.empty();
            }
            return database.tryHold(Holdable.SCHEDULE, id).map(hold -> {
                if (!fresh) {
                    noticeDeath(schedule);
                    settle(schedule);
                    insert(schedule, owed.dueAt(), Firing.Outcome.WAITING, "Takes up the interrupted firing.");
                    if (owed.id() > schedule.replacedAfter()) {
                        setRuns(owed(id).orElseThrow(), owed.runs(), owed.workedBefore());
                    }
                }
                database.sql(
                                "UPDATE firing SET outcome = 'running', started_at = ? WHERE schedule_id = ? AND owed",
                                Columns.timestamp(clock.instant()),
                                id)
                        .update();
                return new Claim(schedule, owed(id).orElseThrow(), hold);
            });
        });
    }

    public void setRuns(Firing firing, List<Long> runs, Duration workedBefore) {
        database.sql(
                        "UPDATE firing SET runs = ?, nanos_before = ? WHERE id = ?",
                        runs.stream().map(String::valueOf).collect(Collectors.joining(",")),
                        workedBefore.toNanos(),
                        firing.id())
                .update();
    }

    /** An interrupted firing stays owed. */
    public void end(Firing firing, Firing.Outcome outcome, String detail) {
        database.sql(
                        "UPDATE firing SET outcome = ?, detail = ?, ended_at = ?, owed = ? WHERE id = ?",
                        outcome.toString(),
                        Passwords.hide(firing.detail() + " " + detail).strip(),
                        Columns.timestamp(clock.instant()),
                        outcome == Firing.Outcome.INTERRUPTED,
                        firing.id())
                .update();
    }

    public Optional<Firing> owed(long schedule) {
        return database.sql("SELECT * FROM firing WHERE owed AND schedule_id = ?", schedule)
                .query((row, number) -> firing(row, false))
                .optional();
    }

    private void noticeDeath(Schedule schedule) {
        database.sql(
                        "UPDATE firing SET outcome = 'interrupted' WHERE owed AND schedule_id = ? AND outcome = 'running'",
                        schedule.id())
                .update();
    }

    private void settle(Schedule schedule) {
        database.sql("UPDATE firing SET owed = FALSE WHERE owed AND schedule_id = ?", schedule.id())
                .update();
    }

    private void insert(Schedule schedule, Instant due, Firing.Outcome outcome, String detail) {
        database.sql(
                        "INSERT INTO firing (schedule_id, due_at, outcome, detail, owed) VALUES (?, ?, ?, ?, ?)",
                        schedule.id(),
                        Columns.timestamp(due),
                        outcome.toString(),
                        detail,
                        outcome == Firing.Outcome.WAITING)
                .update();
    }

    private static Firing firing(ResultSet row, boolean dead) throws SQLException {
        Firing.Outcome outcome = Words.parse(Firing.Outcome.class, row.getString("outcome"));
        List<Long> runs = Arrays.stream(row.getString("runs").split(",", -1))
                .filter(id -> !id.isEmpty())
                .map(Long::valueOf)
                .toList();
        return new Firing(
                row.getLong("id"),
                row.getLong("schedule_id"),
                Columns.instant(row, "due_at"),
                Columns.instantOrNull(row, "started_at"),
                Columns.instantOrNull(row, "ended_at"),
                dead && outcome == Firing.Outcome.RUNNING ? Firing.Outcome.INTERRUPTED : outcome,
                row.getString("detail"),
                runs,
                Columns.duration(row, "nanos_before"));
    }
}
