package dev.benares.runner.store;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Mishaps;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.status.Event;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.Passwords;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowCallbackHandler;

/** The one place where a run's status changes. Each change writes its event in the same transaction. */
public final class Lifecycle {
    /** A run that took this long has a notice of its own, even among many. */
    private static final Duration LONG_RUN = Duration.ofSeconds(10);

    private final Database database;
    private final Events events;
    private final Judging judging;

    Lifecycle(Database database, Events events, Judging judging) {
        this.database = database;
        this.events = events;
        this.judging = judging;
    }

    /** A transaction that is fit for a transition: one that changes a series' terms may write to its other runs. */
    <T> T inTurnFor(Transition transition, long run, Supplier<T> work) {
        return transition.changesTerms() ? database.inTransaction(work) : database.inRun(run, work);
    }

    /** An attempt that was running ends with the change. {@code reason} says why it has failed or paused. */
    void change(long run, Transition transition, @Nullable String reason) {
        inTurnFor(transition, run, () -> {
            RunNews before = RunNews.read(database, run);
            if (!transition.isAllowedFrom(before.status())) {
                throw new IllegalStateException(
                        "Run " + run + " is " + before.status() + ", and so cannot be " + transition);
            }
            String hidden = reason == null ? null : Passwords.hide(reason);
            boolean counted = before.proving() || before.status().equals(RunStatus.COMPLETED.toString());
            // An objection to a proof stands through every further attempt, until one is accepted.
            boolean proving = counted && !transition.changesTerms();
            database.sql(
                            "UPDATE run SET status = ?, proving = ?, disputed = (? OR (disputed AND ?)), failure = ?, pause_reason = ? WHERE id = ?",
                            transition.to().toString(),
                            proving,
                            transition.disputes(),
                            proving,
                            transition.to() == RunStatus.FAILED ? hidden : null,
                            transition.to() == RunStatus.PAUSED ? hidden : null,
                            run)
                    .update();
            database.sql(
                            "UPDATE attempt SET status = ? WHERE run_id = ? AND status = 'running'",
                            (transition == Transition.STARTED ? RunStatus.INTERRUPTED : transition.to()).toString(),
                            run)
                    .update();
            boolean differs = transition.changesTerms() ? judging.judgeTerm(run) : judging.judge(run);
            if (differs && transition.to() == RunStatus.COMPLETED) {
                tellOfMismatch(run);
            } else {
                String text = RunNews.read(database, run).of(transition) + (reason == null ? "" : " " + reason);
                if (transition.event().isNotice() && !transition.event().isAlarm() && isOneOfMany(run)) {
                    events.addToHistory(transition.event(), run, text);
                } else {
                    events.add(transition.event(), run, text);
                }
            }
            return true;
        });
    }

    private void tellOfMismatch(long run) {
        judging.tellOfMismatch(run, isOneOfMany(run) && new UntoldFindings(database).followsManyOfItsJob(run));
    }

    /** Whether it was short, and is one of several runs of a job that is at work. */
    private boolean isOneOfMany(long run) {
        return !database.sql(
                        "SELECT 1 FROM job_run JOIN job ON job.id = job_id WHERE run_id = ? AND several AND status = 'running' AND (SELECT COALESCE(SUM(nanos), 0) FROM attempt WHERE run_id = ?) < ?",
                        run,
                        run,
                        LONG_RUN.toNanos())
                .query()
                .listOfRows()
                .isEmpty();
    }

    /** Makes a run completed while its attempt goes on to its proof. */
    public void beginProof(AttemptId attempt) {
        database.atomically(() -> {
            if (database.sql(
                                    "UPDATE run SET proving = TRUE WHERE id = ? AND attempts = ? AND status = 'running'",
                                    attempt.run(),
                                    attempt.number())
                            .update()
                    != 1) {
                throw new SupersededException(attempt);
            }
            if (judging.judgeTerm(attempt.run())) {
                tellOfMismatch(attempt.run());
            }
        });
    }

    /** Leaves a run for its next attempt to fill in and judge. */
    public void reopen(long run) {
        change(run, Transition.MENDING, "A repair has left it to be gone over again.");
    }

    /** Keeps what {@code verify} found, for {@code status}; null once the run is sound. */
    public void setDamage(long run, @Nullable String damage) {
        database.inTransaction(() -> {
            if (database.sql(
                                    "UPDATE run SET damage = ? WHERE id = ? AND COALESCE(damage, '') <> ?",
                                    damage,
                                    run,
                                    requireNonNullElse(damage, ""))
                            .update()
                    > 0) {
                events.add(
                        damage == null ? Event.Kind.MENDED : Event.Kind.DAMAGED,
                        run,
                        "Run " + run + (damage == null ? " is sound again." : " " + Mishaps.damage(run, damage)));
                judging.judgeOthers(run);
            }
            return true;
        });
    }

    /** By run. */
    public Map<Long, String> damage() {
        Map<Long, String> damage = new TreeMap<>();
        database.sql("SELECT id, damage FROM run WHERE damage > ''")
                .query((RowCallbackHandler) row -> damage.put(row.getLong(1), row.getString(2)));
        return damage;
    }

    /** Runs that are added together share the first one's event, lest a sweep push all else out of the history. */
    void noteQueued(long first, int count) {
        events.add(
                Event.Kind.QUEUED,
                first,
                RunNews.read(database, first).of(Transition.QUEUED)
                        + (count > 1
                                ? " So "
                                        + (count == 2
                                                ? "is the next."
                                                : "are the next " + Figures.count(count - 1) + ".")
                                : ""));
    }
}
