package dev.benares.runner.schedule;

import dev.benares.runner.database.DatabaseLostException;
import dev.benares.runner.database.Hold;
import dev.benares.runner.database.Holdable;
import dev.benares.runner.services.Failures;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.schedules.Firings;
import dev.benares.runner.store.schedules.Schedule;
import dev.benares.runner.store.schedules.Schedules;
import dev.benares.runner.threads.Poll;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The scheduler: keeps the alarm set for every schedule, and starts whatever firing is owed and has no one on it. */
public final class Dispatcher {
    private static final Duration TICK = Duration.ofMillis(250);
    private static final Duration BETWEEN_REPORTS = Duration.ofMinutes(3);
    private static final Duration AFTER_TROUBLE = Duration.ofSeconds(10);

    private final Services services;
    private final ScheduleBook book;
    private final Consumer<String> log;
    private final Schedules schedules;
    private final Firings firings;
    private final Map<Thread, FiringWork> working = new HashMap<>();
    private Instant lastReports;
    private @Nullable Stopwatch sinceTrouble;
    private int started;

    private @Nullable Hold presence;

    /**
     * @param services its pause ends the firings; {@link #run} requests it when it ends
     */
    public Dispatcher(Services services, ScheduleBook book, Consumer<String> log) {
        this.services = services;
        this.book = book;
        this.log = log;
        this.schedules = book.schedules();
        this.firings = book.firings();
        this.lastReports = services.clock().instant();
    }

    /** Runs until {@code done}, pauses the firings under way, and returns how many it started. */
    public int run(BooleanSupplier done) {
        try (Alarm alarm = new Alarm(services.store().database(), firings, services.clock())) {
            Poll.until(() -> done.getAsBoolean() || !tick(alarm), TICK);
            services.pause().request();
        } finally {
            Optional.ofNullable(presence).ifPresent(Hold::close);
        }
        Poll.until(() -> working.keySet().stream().noneMatch(Thread::isAlive), TICK.dividedBy(10));
        return started;
    }

    /** Does the firing that a schedule is owed on this thread, unless a scheduler has taken it. */
    public void runHere(Schedule schedule) {
        firings.claim(schedule.id()).ifPresent(claim -> new FiringWork(services, claim, book, log).run());
    }

    /** Returns false once the database is lost. */
    private boolean tick(Alarm alarm) {
        if (sinceTrouble != null && !sinceTrouble.exceeds(AFTER_TROUBLE)) {
            return true;
        }
        try {
            if (presence == null && !book.schedulerRuns()) {
                presence = services.database()
                        .inTransaction(() -> book.schedulerRuns()
                                ? Optional.<Hold>empty()
                                : services.database().tryHold(Holdable.SCHEDULER, 0))
                        .orElse(null);
            }
            alarm.setFor(schedules.all());
            working.keySet().removeIf(thread -> !thread.isAlive());
            firings.owedSchedules().forEach(id -> firings.claim(id).ifPresent(this::start));
            if (Duration.between(lastReports, services.clock().instant()).abs().compareTo(BETWEEN_REPORTS) > 0) {
                working.values().forEach(work -> work.refreshReport().ifPresent(log));
                lastReports = services.clock().instant();
            }
        } catch (RuntimeException e) {
            if (Failures.telling(e) instanceof DatabaseLostException) {
                return false;
            }
            log.accept(Failures.describe(e) + " Trying again in " + AFTER_TROUBLE.toSeconds() + " s.");
            sinceTrouble = new Stopwatch();
        }
        return true;
    }

    private void start(Firings.Claim claim) {
        FiringWork work = new FiringWork(services, claim, book, log);
        Thread thread = new Thread(work, "benares-firing");
        working.put(thread, work);
        thread.start();
        started++;
    }
}
