package dev.benares.runner.cli;

import dev.benares.runner.database.Database;
import dev.benares.runner.database.Waiting;
import dev.benares.runner.database.file.Temporaries;
import dev.benares.runner.services.Pause;
import dev.benares.runner.threads.Poll;
import java.time.Duration;

/** Turns SIGINT and SIGTERM into a pause, and keeps the JVM alive until the command has saved and said its result. */
public final class Signals {
    /** For a database that cannot be had. Ending then is as safe as a kill. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);

    /** For a process that is only slow, as on a loaded machine. */
    private static final Duration LONGEST_ENDING = Duration.ofMinutes(2);

    private final Pause pause = new Pause();
    private volatile boolean finished;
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
        finished = true;
    }

    private void received() {
        pause.request();
        Duration patience = Waiting.inAll().plus(LONGEST_WAIT);
        Poll.until(
                () -> !working || finished || Waiting.inAll().compareTo(patience) > 0,
                Duration.ofMillis(5),
                LONGEST_ENDING);
        Temporaries.closeAll();
    }
}
