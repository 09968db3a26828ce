package dev.benares.runner.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.SolvingMethod;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.runs.Verdict;
import dev.benares.core.status.Event;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.Passwords;
import java.math.BigDecimal;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowCallbackHandler;

/** The one place where a run's status changes. Each change writes its event in the same transaction. */
public final class Lifecycle {
    private static final String TOLD = "SELECT id, status, name, puzzle, size, method, measured, predicted FROM run";

    private final Database database;
    private final Events events;

    Lifecycle(Database database, Events events) {
        this.database = database;
        this.events = events;
    }

    /** An attempt that was running ends with the change. */
    void change(long run, Transition transition, Verdict verdict, @Nullable String failure) {
        database.inRun(run, () -> {
            Map<String, Object> row =
                    database.sql(TOLD + " WHERE id = ?", run).query().singleRow();
            if (!transition.isAllowedFrom(String.valueOf(row.get("status")))) {
                throw new IllegalStateException(
                        "Run " + run + " is " + row.get("status") + ", and so cannot be " + transition);
            }
            database.sql(
                            "UPDATE run SET status = ?, verdict = ?, failure = ? WHERE id = ?",
                            transition.to().toString(),
                            verdict.toString(),
                            failure == null ? null : Passwords.hide(failure),
                            run)
                    .update();
            database.sql(
                            "UPDATE attempt SET status = ? WHERE run_id = ? AND status = 'running'",
                            (transition == Transition.STARTED ? RunStatus.INTERRUPTED : transition.to()).toString(),
                            run)
                    .update();
            events.add(
                    Event.Kind.valueOf(transition.name()),
                    run,
                    textOf(run, transition, row) + (failure == null ? "" : " " + failure));
            return true;
        });
    }

    private static String textOf(long run, Transition transition, Map<String, Object> row) {
        String measured = Figures.count(((BigDecimal) requireNonNull(row.get("measured"))).toBigInteger());
        return "Run " + run + " ("
                + requireNonNullElse(row.get("name"), row.get("puzzle") + ", size " + row.get("size"))
                + (SolvingMethod.COMPOSED.toString().equals(row.get("method")) ? ", composed) " : ") ")
                + switch (transition) {
                    case COMPLETED -> "completed: " + measured + " measured.";
                    case MISMATCH ->
                        "differs from its prediction: " + measured + " measured, "
                                + Figures.count(((BigDecimal) requireNonNull(row.get("predicted"))).toBigInteger())
                                + " predicted.";
                    case INTERRUPTED ->
                        "was interrupted, with " + measured + " saved. 'benares resume " + run + "' goes on.";
                    case OVER_BUDGET -> "is over its budget.";
                    case MENDING -> "is being mended.";
                    default -> transition + ".";
                };
    }

    /** Gives a completed run the verdict of a new prediction. Only a difference is news. */
    public void judgeAgain(long run, Verdict verdict) {
        database.sql("UPDATE run SET verdict = ? WHERE id = ?", verdict.toString(), run)
                .update();
        events.add(
                verdict == Verdict.MISMATCH ? Event.Kind.MISMATCH : Event.Kind.JUDGED,
                run,
                verdict == Verdict.MISMATCH
                        ? textOf(
                                run,
                                Transition.MISMATCH,
                                database.sql(TOLD + " WHERE id = ?", run)
                                        .query()
                                        .singleRow())
                        : "Run " + run + " was held to a changed prediction: " + verdict + ".");
    }

    /** Leaves a run for its next attempt to fill in and judge. */
    public void reopen(long run) {
        change(run, Transition.MENDING, Verdict.PARTIAL, null);
    }

    /** Keeps what {@code verify} found, for {@code status}; null once the run is sound. */
    public void setDamage(long run, @Nullable String damage) {
        database.inRun(run, () -> {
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
                        "Run " + run
                                + (damage == null
                                        ? " is sound again."
                                        : " is damaged: " + damage + " Mend it with 'benares verify " + run
                                                + " --repair'."));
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
                textOf(
                                first,
                                Transition.QUEUED,
                                database.sql(TOLD + " WHERE id = ?", first)
                                        .query()
                                        .singleRow())
                        + (count > 1
                                ? " So "
                                        + (count == 2
                                                ? "is the next."
                                                : "are the next " + Figures.count(count - 1) + ".")
                                : ""));
    }
}
