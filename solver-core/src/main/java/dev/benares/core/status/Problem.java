package dev.benares.core.status;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Something that needs attention.
 *
 * @param since when it began, as far as that is known
 */
public record Problem(
        Event.Kind kind, @Nullable Long run, @Nullable String schedule, String what, String remedy, Instant since) {
    public String text() {
        return what + " " + remedy;
    }
}
