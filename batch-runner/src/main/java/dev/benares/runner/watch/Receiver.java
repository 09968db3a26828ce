package dev.benares.runner.watch;

import dev.benares.report.status.Event;
import java.util.Optional;

/** Where notices go. Its address is a secret of this process: it is never stored, and never part of a message. */
public interface Receiver {
    /** Hands one event over, and returns why that failed, if it did. It gives up within half a minute. */
    Optional<String> deliver(Event event);

    /** What tells it from others. Only a salted hash of it is stored. */
    String address();

    /** As in "the webhook". */
    String label();
}
