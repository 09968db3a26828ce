package dev.benares.runner.time;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;

/** Times a piece of work, on the clock and on the CPU. It is read by the thread that made it. */
public final class WorkTimer {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final Stopwatch watch = new Stopwatch();
    private final long cpuBefore = THREADS.getCurrentThreadCpuTime();

    public Duration elapsed() {
        return watch.elapsed();
    }

    public boolean exceeds(Duration duration) {
        return watch.exceeds(duration);
    }

    public Duration cpu() {
        return Duration.ofNanos(THREADS.getCurrentThreadCpuTime() - cpuBefore);
    }
}
