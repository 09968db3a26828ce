package dev.benares.jobs;

import dev.benares.core.moves.MoveRange;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The ranges that have been sent and not answered. Belongs to the step's thread. */
final class Outstanding {
    private final Map<MoveRange, Sent> sent = new LinkedHashMap<>();
    private final Duration lease;
    private long sequence;
    private long latestAnswered;

    private record Sent(long sequence, Stopwatch age) {}

    /** A range that a worker has had for longer than the {@code lease} is offered to another. */
    Outstanding(Duration lease) {
        this.lease = lease;
    }

    int size() {
        return sent.size();
    }

    void add(MoveRange range) {
        sent.remove(range);
        sent.put(range, new Sent(++sequence, new Stopwatch()));
    }

    /** False for a duplicate. */
    boolean answer(MoveRange range) {
        Sent request = sent.remove(range);
        latestAnswered = Math.max(latestAnswered, request == null ? 0 : request.sequence());
        return request != null;
    }

    /** The oldest range, if it is past its lease and has left the queue: that is empty, or a later one has been answered. */
    Optional<MoveRange> overdue(boolean queueIsEmpty) {
        return sent.entrySet().stream()
                .limit(1)
                .filter(oldest -> oldest.getValue().age().exceeds(lease)
                        && (queueIsEmpty || oldest.getValue().sequence() < latestAnswered))
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
