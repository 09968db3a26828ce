package dev.benares.runner.watch;

import dev.benares.core.status.Event;
import java.time.Duration;
import java.util.Optional;

/** Where notices go. Its address is a secret of this process: it is never stored, and never part of a message. */
public interface Receiver {
    /** Hands one event over, and returns why that failed, if it did. It gives up within half a minute. */
    Optional<Failure> deliver(Event event);

    /**
     * Why an event was not taken.
     *
     * @param reason a clause, as in "it answered 500"
     * @param retryAfter how long the receiver has asked to be left alone; zero if it has not
     */
    record Failure(String reason, Cause cause, Duration retryAfter) {
        static Optional<Failure> of(String reason, Cause cause) {
            return Optional.of(new Failure(reason, cause, Duration.ZERO));
        }
    }

    /** Where the fault lies. */
    enum Cause {
        /** No event would be taken now. */
        RECEIVER,
        /** This event never will be. */
        EVENT,
        UNKNOWN
    }

    /** What tells it from others. Only a salted hash of it is stored. */
    String address();

    /** As in "the webhook". */
    String label();
}
