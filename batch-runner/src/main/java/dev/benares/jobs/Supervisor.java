package dev.benares.jobs;

import dev.benares.database.DatabaseFile;
import dev.benares.runs.Figures;
import dev.benares.runs.Run;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Decides when work must pause: at a signal, a {@code stop}, the end of a {@code --for}, or a nearly full disk. */
final class Supervisor implements AutoCloseable {
    private static final Duration TICK = Duration.ofMillis(50);

    /** Between checkpoints that are further apart than this, a {@code stop} is looked for all the same. */
    private static final Duration LONGEST_DEAFNESS = Duration.ofMillis(1200);

    /** A full disk can harm an H2 file, so work pauses while there is still this much room. */
    private static final long DISK_RESERVE = 64 << 20;

    private final Workplace workplace;
    private final Set<Long> runs;
    private final WorkListener listener;
    private final Deadline deadline;

    private volatile Stopwatch sinceLook = new Stopwatch();
    private volatile boolean stopped;
    private volatile boolean overdue;
    private volatile boolean closed;

    Supervisor(Workplace workplace, Set<Long> runs, @Nullable Duration limit, WorkListener listener) {
        this.workplace = workplace;
        this.runs = runs;
        this.listener = listener;
        this.deadline = new Deadline(limit);
        Thread watcher = new Thread(this::watch, "benares-supervisor");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** Asked between blocks by every solving thread, so it only reads flags. */
    boolean mustCutShort() {
        return stopped || overdue || workplace.pause().isRequested();
    }

    /** Asked between rounds and between runs. */
    boolean mayGoOn() {
        lookForStop();
        DatabaseFile file = workplace.store().database().file();
        if (!stopped && file.freeSpace() < DISK_RESERVE) {
            stopped = true;
            listener.notice("Pausing: the disk of " + file + " has only "
                    + Figures.bytes(BigInteger.valueOf(file.freeSpace())) + " free, and work needs "
                    + Figures.bytes(BigInteger.valueOf(DISK_RESERVE)) + ". Make room, then resume.");
        }
        return !mustCutShort() && !deadline.hasPassed();
    }

    Duration timeForRound(Duration checkpoint) {
        deadline.startIfNew();
        return deadline.left(checkpoint);
    }

    void checkpointed(Run run) {
        listener.checkpointed(run);
    }

    private void watch() {
        while (!closed) {
            LockSupport.parkNanos(TICK.toNanos());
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
    }

    private void lookForStop() {
        if (workplace.store().attempts().runsAskedToStop().stream().anyMatch(runs::contains)) {
            stopped = true;
        }
        sinceLook = new Stopwatch();
    }

    @Override
    public void close() {
        closed = true;
    }
}
