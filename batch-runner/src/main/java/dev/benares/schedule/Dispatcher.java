package dev.benares.schedule;

import dev.benares.database.DatabaseLostException;
import dev.benares.jobs.Failures;
import dev.benares.jobs.Order;
import dev.benares.jobs.Stopwatch;
import dev.benares.jobs.Workplace;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The scheduler: keeps the alarm set for every schedule, and starts whatever firing is owed and has no one on it. */
public final class Dispatcher {
    private static final Duration TICK = Duration.ofMillis(250);
    private static final Duration BETWEEN_REPORTS = Duration.ofMinutes(3);
    private static final Duration AFTER_TROUBLE = Duration.ofSeconds(10);

    private final Workplace workplace;
    private final Function<List<String>, Order> orders;
    private final Consumer<String> log;
    private final Schedules schedules;
    private final Firings firings;
    private final Map<Thread, FiringWork> working = new HashMap<>();
    private Instant lastReports;
    private @Nullable Stopwatch sinceTrouble;
    private int started;
    private boolean lost;

    /**
     * @param workplace its pause ends the firings; {@link #run} requests it when it ends
     * @param orders reads a schedule's command
     */
    public Dispatcher(Workplace workplace, Function<List<String>, Order> orders, Consumer<String> log) {
        this.workplace = workplace;
        this.orders = orders;
        this.log = log;
        this.schedules = new Schedules(workplace.store().database(), workplace.clock());
        this.firings = new Firings(workplace.store().database(), workplace.clock());
        this.lastReports = workplace.clock().instant();
    }

    /** Runs until {@code done}, pauses the firings under way, and returns how many it started. */
    public int run(BooleanSupplier done) {
        try (Alarm alarm = new Alarm(workplace.store().database(), firings, workplace.clock())) {
            while (!done.getAsBoolean() && !lost) {
                if (sinceTrouble == null || sinceTrouble.exceeds(AFTER_TROUBLE)) {
                    tick(alarm);
                }
                LockSupport.parkNanos(TICK.toNanos());
            }
            workplace.pause().request();
        }
        while (working.keySet().stream().anyMatch(Thread::isAlive)) {
            LockSupport.parkNanos(TICK.toNanos() / 10);
        }
        return started;
    }

    private void tick(Alarm alarm) {
        try {
            alarm.setFor(schedules.all());
            working.keySet().removeIf(thread -> !thread.isAlive());
            firings.owedSchedules().forEach(id -> firings.claim(id).ifPresent(this::start));
            if (Duration.between(lastReports, workplace.clock().instant()).abs().compareTo(BETWEEN_REPORTS) > 0) {
                working.values().forEach(work -> work.refreshReport().ifPresent(log));
                lastReports = workplace.clock().instant();
            }
        } catch (RuntimeException e) {
            lost = Failures.telling(e) instanceof DatabaseLostException;
            if (lost) {
                return;
            }
            log.accept(Failures.describe(e) + " Trying again in " + AFTER_TROUBLE.toSeconds() + " s.");
            sinceTrouble = new Stopwatch();
        }
    }

    private void start(Firings.Claim claim) {
        FiringWork work = new FiringWork(workplace, claim, orders, log);
        Thread thread = new Thread(work, "benares-firing");
        working.put(thread, work);
        thread.start();
        started++;
    }
}
