package dev.benares.runner.cli;

import dev.benares.runner.batch.Pause;
import dev.benares.runner.database.Database;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns SIGINT and SIGTERM into a pause, and keeps the JVM alive until the command has saved and said its result. */
public final class Signals {
    /** Reached only if the database cannot be had. Ending then is as safe as a kill. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);

    private final Pause pause = new Pause();
    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile boolean working;
    private boolean ofProcess;

    static Signals ofProcess() {
        Signals signals = new Signals();
        signals.ofProcess = true;
        Runtime.getRuntime().addShutdownHook(new Thread(signals::received, "benares-signal"));
        return signals;
    }

    public Pause pause() {
        return pause;
    }

    /** Until this is called, the process has nothing to save and a signal ends it at once. */
    public void awaitWork() {
        if (ofProcess && !working) {
            OutOfMemory.watch();
        }
        working = true;
    }

    /** Until it is closed, Ctrl-Z lets go of the database first. */
    Suspension guard(Database database) {
        if (ofProcess) {
            Suspension.install();
        }
        return new Suspension(database);
    }

    void finished() {
        finished.countDown();
    }

    private void received() {
        pause.request();
        try {
            if (working) {
                finished.await(LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
