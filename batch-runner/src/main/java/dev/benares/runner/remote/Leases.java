package dev.benares.runner.remote;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongSupplier;

/**
 * The requests that have been sent and not answered, each with a lease of its own. A word from its worker renews that, and so does
 * waiting in its queue. Any thread may use it.
 *
 * @param <T> what the sender keeps of a request
 */
final class Leases<T> {
    private final LongSupplier nanos;
    private final Map<Integer, Lease<T>> open = new HashMap<>();

    /** By queue, the last request that a worker is known to have taken. None before it is in that queue any more. */
    private final Map<String, Integer> lastTaken = new HashMap<>();

    private record Lease<T>(T kept, String queue, long renewed) {}

    /** What can be seen of a queue. */
    enum Queue {
        /** It has requests, or cannot be seen. */
        HOLDING,
        EMPTY,
        /** It was one worker's own, and that is gone. */
        ABANDONED
    }

    Leases(LongSupplier nanos) {
        this.nanos = nanos;
    }

    /** Numbers rise in the order of sending. */
    synchronized void add(int number, String queue, T kept) {
        open.put(number, new Lease<>(kept, queue, nanos.getAsLong()));
    }

    synchronized void noteTaken(int number) {
        Optional.ofNullable(open.get(number)).ifPresent(lease -> {
            lastTaken.merge(lease.queue(), number, Math::max);
            add(number, lease.queue(), lease.kept());
        });
    }

    /** Empty for a second answer, and for one that comes after the lease has run out. */
    synchronized Optional<T> answer(int number) {
        noteTaken(number);
        return Optional.ofNullable(open.remove(number)).map(Lease::kept);
    }

    /** Ends the leases that have not been renewed for so long, and returns what was kept of them. */
    synchronized List<T> expire(Duration term, Function<String, Queue> queues) {
        List<T> lost = new ArrayList<>();
        Map.copyOf(open).forEach((number, lease) -> {
            Queue queue = queues.apply(lease.queue());
            if (queue == Queue.HOLDING && number > lastTaken.getOrDefault(lease.queue(), -1)) {
                add(number, lease.queue(), lease.kept());
            } else if (queue == Queue.ABANDONED || nanos.getAsLong() - lease.renewed() > term.toNanos()) {
                open.remove(number);
                lost.add(lease.kept());
            }
        });
        return lost;
    }
}
