package dev.benares.runner.batch;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.StoreMode;
import dev.benares.core.status.Event;
import dev.benares.runner.database.Location;
import dev.benares.runner.store.RowRoom;
import dev.benares.runner.threads.Poll;
import dev.benares.runner.time.AwakeClock;
import dev.benares.runner.time.Deadline;
import dev.benares.runner.time.Stopwatch;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Decides when work must pause: at a signal, a {@code stop}, the end of a {@code --for}, or a nearly full disk; and when to tidy. */
public final class Supervisor implements AutoCloseable {
    private static final Duration TICK = Duration.ofMillis(50);

    /** Between checkpoints that are further apart than this, a {@code stop} is looked for all the same. */
    private static final Duration LONGEST_DEAFNESS = Duration.ofMillis(1200);

    private static final Duration BETWEEN_COPIES = Duration.ofHours(1);

    private static final Duration BETWEEN_TIDYINGS = Duration.ofMinutes(1);

    /** A command that is over by then tidies at its end. */
    private static final Duration FIRST_TIDYING = Duration.ofSeconds(1);

    private final Services services;
    private final Set<Long> runs = ConcurrentHashMap.newKeySet();
    private final Map<Long, String> halted = new ConcurrentHashMap<>();
    private final WorkListener listener;
    private final Deadline deadline;
    private final @Nullable Duration limit;
    private volatile long current;

    private volatile Stopwatch sinceLook = new Stopwatch();
    private final Housekeeping housekeeping;
    private final SafetyCopies copies;
    private Instant lastCopy;
    private Stopwatch sinceTidying = new Stopwatch();
    private Duration nextTidying = FIRST_TIDYING;
    private volatile boolean diskIsFull;
    private volatile boolean stopped;
    private volatile boolean overdue;
    private volatile boolean closed;

    public Supervisor(Services services, Set<Long> runs, @Nullable Duration limit, WorkListener listener) {
        this.services = services;
        this.runs.addAll(runs);
        this.current = runs.stream().findFirst().orElse(0L);
        this.limit = limit;
        this.listener = listener;
        this.deadline = new Deadline(limit, AwakeClock::nanos);
        this.housekeeping = new Housekeeping(services);
        this.copies = new SafetyCopies(services);
        this.lastCopy = services.clock().instant();
        Poll.inBackground("benares-supervisor", TICK, () -> closed, this::watch);
    }

    /** Asked between blocks by every solving thread, so it only reads flags. */
    boolean mustCutShort() {
        return stopped || overdue || services.pause().isRequested();
    }

    /** Asked between rounds and between runs. */
    public boolean mayGoOn() {
        lookForStop();
        Location file = services.store().database().location();
        if (!stopped && file.freeSpace() < Location.RESERVE) {
            haltForDisk("Pausing: the disk of " + file + " has only "
                    + Figures.bytes(BigInteger.valueOf(file.freeSpace())) + " free, and work needs "
                    + Figures.bytes(BigInteger.valueOf(Location.RESERVE)) + ". Make room, then resume.");
        }
        return !isOver();
    }

    /** The same without a look at the database or its disk. */
    public boolean isOver() {
        return mustCutShort() || deadline.hasPassed();
    }

    public boolean isStopped() {
        return stopped;
    }

    /** Pauses all the work, as a {@code stop} does. */
    public void stop() {
        stopped = true;
    }

    public Duration timeForRound(Duration checkpoint) {
        deadline.startIfNew();
        return timeLeft(checkpoint);
    }

    /** The same without starting the clock. */
    Duration timeLeft(Duration most) {
        return deadline.left(most);
    }

    void checkpointed(Run run) {
        listener.checkpointed(run);
        tidyIfDue();
    }

    public synchronized void tidyIfDue() {
        if (sinceTidying.exceeds(nextTidying)) {
            housekeeping.tidy(false, this::mayGoOn);
            sinceTidying = new Stopwatch();
            nextTidying = BETWEEN_TIDYINGS;
        }
        if (Duration.between(lastCopy, services.clock().instant()).abs().compareTo(BETWEEN_COPIES) > 0) {
            copies.renew(false, listener::notice);
            lastCopy = services.clock().instant();
        }
    }

    public WorkListener listener() {
        return listener;
    }

    public boolean isOutOfTime() {
        return deadline.hasPassed();
    }

    /** At the end of a command. If someone is waiting for it to stop, only what takes a moment is done. */
    public void tidyUp() {
        // Nothing is left to stop, and a look would open the file again while its copy is checked.
        closed = true;
        BooleanSupplier unhurried = () -> !stopped && !services.pause().isRequested();
        if (unhurried.getAsBoolean()) {
            housekeeping.tidy(true, unhurried);
        }
        if (!diskIsFull) {
            copies.renew(!unhurried.getAsBoolean(), listener::notice);
        }
    }

    /** Pauses all the work, since the database cannot grow. */
    void haltForDisk(String reason) {
        stopped = true;
        diskIsFull = true;
        halt(current, Event.Kind.DISK_LOW, reason);
    }

    /** Makes known that a run has paused for a reason that nobody asked for. The other runs go on. */
    void halt(long run, Event.Kind kind, String reason) {
        halted.put(run, reason);
        listener.notice(reason);
        services.store()
                .troubles()
                .raise(
                        "run " + run,
                        kind,
                        run,
                        "Run " + run + " has stopped. " + reason,
                        "Go on with 'benares resume " + run + "'.");
    }

    /** Names the run that work is about to begin on. */
    public void turnTo(long run) {
        current = run;
        runs.add(run);
    }

    /** Refuses rows that cannot fit the disk, unless the work is limited in time. */
    void checkRoom(Run run) {
        if (limit == null && run.plan().store() == StoreMode.ROWS) {
            RowRoom.check(
                    services.database().location(),
                    run.plan().length().subtract(run.effort().moves()));
        }
    }

    boolean hasHalted(long run) {
        return halted.containsKey(run);
    }

    /** A sentence for a run that has just paused. */
    String whyPaused(long run) {
        if (halted.containsKey(run) || diskIsFull) {
            return halted.getOrDefault(run, "The database's disk is nearly full.");
        }
        return stopped
                ? "'benares stop' asked for it."
                : services.pause().isRequested()
                        ? "Its process was told to end, as by Ctrl-C."
                        : isOutOfTime() || overdue
                                ? "The time that it was given, as by --for, ran out."
                                : "Its attempt had done all that it was started for, as in a repair.";
    }

    public boolean isHalted() {
        return !halted.isEmpty();
    }

    private void watch() {

        overdue = deadline.isOverdue();
        try {
            if (!closed && sinceLook.exceeds(LONGEST_DEAFNESS)) {
                lookForStop();
            }
        } catch (RuntimeException e) {
            // The next commit meets the same trouble, and reports it.
            sinceLook = new Stopwatch();
        }
    }

    private void lookForStop() {
        if (services.store().attempts().runsAskedToStop().stream().anyMatch(runs::contains)) {
            stopped = true;
        }
        sinceLook = new Stopwatch();
    }

    @Override
    public void close() {
        closed = true;
    }
}
