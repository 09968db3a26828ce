package dev.benares.runner.batch;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.runs.Figures;
import dev.benares.core.status.Event;
import dev.benares.runner.database.Location;
import dev.benares.runner.services.Housekeeping;
import dev.benares.runner.services.Services;
import dev.benares.runner.threads.Poll;
import dev.benares.runner.time.AwakeClock;
import dev.benares.runner.time.Deadline;
import dev.benares.runner.time.Stopwatch;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides when a job's work must pause: at a signal, a {@code stop}, the end of a {@code --for}, or a nearly full disk; and when to tidy. */
public final class Supervisor implements AutoCloseable {
    private static final Duration TICK = Duration.ofMillis(50);

    /** Between checkpoints that are further apart than this, a {@code stop} is looked for all the same. */
    private static final Duration LONGEST_DEAFNESS = Duration.ofMillis(1200);

    /** A manager gives this to its workers. It ends one job, and not the command, which may begin another. */
    private static final String PART_FAILED = "Another part of its job failed.";

    private final Services services;
    private final WorkListener listener;
    private final Deadline deadline;
    private final Housekeeping housekeeping;
    private volatile long job;
    private volatile long currentRun;
    private volatile Stopwatch sinceLook = new Stopwatch();
    private volatile @Nullable String stopReason;
    private volatile boolean failing;
    private volatile boolean diskIsFull;
    private volatile boolean overdue;
    private volatile boolean closed;

    public Supervisor(Services services, @Nullable Duration limit, WorkListener listener) {
        this.services = services;
        this.listener = listener;
        this.deadline = new Deadline(limit, AwakeClock::nanos);
        this.housekeeping = new Housekeeping(services, listener::notice);
        Poll.inBackground("benares-supervisor", TICK, () -> closed, this::watch);
    }

    public WorkListener listener() {
        return listener;
    }

    /** Names the job whose {@code stop} it heeds, or none by 0. On a worker, that job's death pauses the work too. */
    public void follow(long execution) {
        job = execution;
        failing = false;
    }

    /** Takes over a {@code stop} of a job that is to begin again. */
    public void heedStopOf(long execution) {
        services.store()
                .jobQueries()
                .stopRequest(execution)
                .filter(reason -> !reason.equals(PART_FAILED))
                .ifPresent(reason -> stopReason = reason);
    }

    /** Names the run that work is about to begin on. */
    public void turnTo(long run) {
        currentRun = run;
    }

    /** Asked between blocks by every solving thread, so it only reads flags. */
    public boolean mustCutShort() {
        return stopReason != null || failing || overdue || services.pause().isRequested();
    }

    /** Whether no more work should begin. */
    public boolean isOver() {
        return mustCutShort() || deadline.hasPassed();
    }

    /** The opposite, after a look at the database and its disk. Asked between chunks. */
    public boolean mayGoOn() {
        lookForStop();
        Location file = services.database().location();
        if (stopReason == null && file.freeSpace() < Location.RESERVE) {
            haltForDisk("Pausing: the disk of " + file + " has only "
                    + Figures.bytes(BigInteger.valueOf(file.freeSpace())) + " free, and work needs "
                    + Figures.bytes(BigInteger.valueOf(Location.RESERVE)) + ". Make room, then resume.");
        }
        return !isOver();
    }

    /** Pauses the rest of a job of which a part has failed. */
    public void noteFailure() {
        failing = true;
    }

    /** Starts the clock of a {@code --for}, which counts from the first work. */
    public Deadline startClock() {
        deadline.startIfNew();
        return deadline;
    }

    public Deadline deadline() {
        return deadline;
    }

    public void tidyIfDue() {
        housekeeping.tidyIfDue(this::mayGoOn);
    }

    /** At the end of a command. If someone is waiting for it to stop, only what takes a moment is done. */
    public void tidyUp() {
        // Nothing is left to stop, and a look would open the file again while its copy is checked.
        closed = true;
        if (!diskIsFull) {
            housekeeping.tidyUp(() -> stopReason == null && !services.pause().isRequested());
        }
    }

    /** Pauses all the work, since the database cannot grow. */
    public void haltForDisk(String reason) {
        stopReason = reason;
        diskIsFull = true;
        tellOfHalt(currentRun, Event.Kind.DISK_LOW, reason);
    }

    public boolean isDiskFull() {
        return diskIsFull;
    }

    /** Makes known that a run has paused for a reason that nobody asked for. */
    public void tellOfHalt(long run, Event.Kind kind, String reason) {
        listener.notice(reason);
        String what = "Run " + run + " has stopped. " + reason;
        services.store().troubles().raise("run " + run, kind, run, what, "Go on with 'benares resume " + run + "'.");
    }

    /** A sentence for a run that has just paused. */
    public String whyPaused() {
        return requireNonNullElse(
                stopReason,
                services.pause().isRequested()
                        ? "Its process was told to end, as by Ctrl-C."
                        : deadline.hasPassed()
                                ? "The time that it was given, as by --for, ran out."
                                : failing
                                        ? PART_FAILED
                                        : "Its attempt had done all that it was started for, as in a repair.");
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
        long followed = job;
        if (stopReason == null && followed > 0) {
            // A job that this process has let go meanwhile is not one that has died.
            Optional<String> asked = services.store().jobQueries().stopReason(followed);
            asked.filter(reason -> followed == job && !(failing && reason.equals(PART_FAILED)))
                    .ifPresent(reason -> stopReason = reason);
        }
        sinceLook = new Stopwatch();
    }

    @Override
    public void close() {
        closed = true;
    }
}
