package dev.benares.runner.remote;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** The requests that have been sent and not answered, by their numbers. Belongs to the step's thread. */
final class Outstanding<R> {
    private final Map<Integer, Sent<R>> sent = new LinkedHashMap<>();
    private final Duration lease;
    private final LongSupplier nanos;
    private long sendings;
    private long latestAnswered;

    private record Sent<R>(R request, long order, long at) {}

    /** A request that a worker has had for longer than the {@code lease} is offered to another. */
    Outstanding(Duration lease, LongSupplier nanos) {
        this.nanos = nanos;
        this.lease = lease;
    }

    void add(int number, R request) {
        sent.remove(number);
        sent.put(number, new Sent<>(request, ++sendings, nanos.getAsLong()));
    }

    Stream<R> all() {
        return sent.values().stream().map(Sent::request);
    }

    /** Empty for a duplicate. */
    Optional<R> answer(int number) {
        Optional<Sent<R>> answered = Optional.ofNullable(sent.remove(number));
        answered.ifPresent(one -> latestAnswered = Math.max(latestAnswered, one.order()));
        return answered.map(Sent::request);
    }

    /** The oldest request, if it is past its lease and has left the queue: that is empty, or a later one has been answered. */
    Optional<R> overdue(boolean queueIsEmpty) {
        return sent.values().stream()
                .findFirst()
                .filter(oldest -> nanos.getAsLong() - oldest.at() > lease.toNanos()
                        && (queueIsEmpty || oldest.order() < latestAnswered))
                .map(Sent::request);
    }
}
