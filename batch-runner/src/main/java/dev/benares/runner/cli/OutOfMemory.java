package dev.benares.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benares.runner.threads.Poll;
import dev.benares.runner.time.AwakeClock;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;

/**
 * Ends the process with one line when its heap runs out, or is so full that it does little but collect. Any thread may
 * have died by then, so nothing is saved: ending at once is as safe as a kill.
 */
final class OutOfMemory {
    private static final Duration WINDOW = Duration.ofSeconds(5);
    private static final double MOST_COLLECTING = 0.9;

    /** Made beforehand: by then there may be no room for it. */
    private static final byte[] LINE = ("Out of memory: Java may use "
                    + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MiB. Allow more, as in JAVA_OPTS=-Xmx4g, or use fewer --threads. All that was checkpointed is kept.\n")
            .getBytes(UTF_8);

    private static final FileOutputStream ERR = new FileOutputStream(FileDescriptor.err);

    private OutOfMemory() {}

    static void install() {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            endIfCause(failure);
            failure.printStackTrace();
        });
        // Loads what halting needs.
        Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
    }

    /** Java's serial collector never gives up by itself. */
    static void watch() {
        long[] before = {AwakeClock.collecting(), System.nanoTime()};
        Poll.inBackground("benares-heap", WINDOW, () -> false, () -> {
            Runtime heap = Runtime.getRuntime();
            if (AwakeClock.collecting() - before[0] > MOST_COLLECTING * (System.nanoTime() - before[1])
                    && heap.totalMemory() - heap.freeMemory() > MOST_COLLECTING * heap.maxMemory()) {
                end();
            }
            before[0] = AwakeClock.collecting();
            before[1] = System.nanoTime();
        });
    }

    private static void endIfCause(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                end();
            }
        }
    }

    private static synchronized void end() {
        try {
            ERR.write(LINE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            Runtime.getRuntime().halt(ExitCode.FAILED);
        }
    }
}
