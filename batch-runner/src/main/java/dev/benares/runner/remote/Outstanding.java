package dev.benares.runner.remote;

import dev.benares.runner.kind.Span;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;

/** The ranges that have been sent and not answered. Belongs to the step's thread. */
final class Outstanding {
    private final Map<Span, Sent> sent = new LinkedHashMap<>();
    private final Duration lease;
    private final LongSupplier nanos;
    private long sequence;
    private long latestAnswered;

    private record Sent(long sequence, long at) {}

    /** A range that a worker has had for longer than the {@code lease} is offered to another. */
    Outstanding(Duration lease, LongSupplier nanos) {
        this.nanos = nanos;
        this.lease = lease;
    }

    void add(Span range) {
        sent.remove(range);
        sent.put(range, new Sent(++sequence, nanos.getAsLong()));
    }

    boolean has(Span range) {
        return sent.containsKey(range);
    }

    /** False for a duplicate. */
    boolean answer(Span range) {
        Sent request = sent.remove(range);
        latestAnswered = Math.max(latestAnswered, request == null ? 0 : request.sequence());
        return request != null;
    }

    /** The oldest range, if it is past its lease and has left the queue: that is empty, or a later one has been answered. */
    Optional<Span> overdue(boolean queueIsEmpty) {
        return sent.entrySet().stream()
                .limit(1)
                .filter(oldest -> nanos.getAsLong() - oldest.getValue().at() > lease.toNanos()
                        && (queueIsEmpty || oldest.getValue().sequence() < latestAnswered))
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
