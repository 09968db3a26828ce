package dev.benares.runner.time;

import dev.benares.runner.threads.Poll;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The monotonic clock, stopped while the process is: a thread beats, and a silence that no collection explains is left out. */
public final class AwakeClock {
    private static final long BEAT = Duration.ofMillis(100).toNanos();

    /** A loaded machine may keep the thread waiting, but not for this long. */
    private static final long SILENCE = Duration.ofSeconds(1).toNanos();

    private static final List<GarbageCollectorMXBean> COLLECTORS = ManagementFactory.getGarbageCollectorMXBeans();

    private static volatile Beat last = new Beat(System.nanoTime(), 0, collecting());

    private record Beat(long at, long lost, long collecting) {}

    static {
        Poll.inBackground("benares-clock", Duration.ofNanos(BEAT), () -> false, AwakeClock::beat);
    }

    private AwakeClock() {}

    public static long nanos() {
        Beat beat = last;
        long now = System.nanoTime();
        if (now - beat.at() > SILENCE) {
            beat = beat();
            now = beat.at();
        }
        return now - beat.lost();
    }

    private static synchronized Beat beat() {
        Beat before = last;
        long now = System.nanoTime();
        long collecting = collecting();
        long silence = now - before.at() - (collecting - before.collecting());
        last = new Beat(now, before.lost() + (silence > SILENCE ? silence - BEAT : 0), collecting);
        return last;
    }

    /** The nanoseconds spent on garbage so far. It allocates nothing, since the heap may be full. */
    public static long collecting() {
        long millis = 0;
        for (int i = 0; i < COLLECTORS.size(); i++) {
            millis += Math.max(0, COLLECTORS.get(i).getCollectionTime());
        }
        return TimeUnit.MILLISECONDS.toNanos(millis);
    }
}
