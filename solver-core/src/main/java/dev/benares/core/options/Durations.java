package dev.benares.core.options;

import static java.util.Objects.requireNonNull;

import dev.benares.core.moves.BadInputException;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads durations as people type them: 500ms, 90s, 2h, 1h30m, 1.5d. */
public final class Durations {
    private static final Pattern PART = Pattern.compile("\\G *(\\d{1,12}(?:\\.\\d{1,9})?) *(ms|min|s|m|h|d)");
    private static final Map<String, Long> MILLIS =
            Map.of("ms", 1L, "s", 1000L, "m", 60_000L, "min", 60_000L, "h", 3_600_000L, "d", 86_400_000L);
    private static final Duration LONGEST = Duration.ofDays(36_500);

    private Durations() {}

    public static Duration parse(String typed) {
        String text = typed.strip().toLowerCase(Locale.ROOT);
        Matcher part = PART.matcher(text);
        double millis = 0;
        int end = 0;
        while (part.find()) {
            millis += Double.parseDouble(part.group(1)) * requireNonNull(MILLIS.get(part.group(2)));
            end = part.end();
        }
        if (end == 0 || end < text.length()) {
            throw new BadInputException(
                    "'" + typed + "' is not a duration. Give a number and a unit, as in 500ms, 90s, 2h or 1h30m.");
        }
        if (millis < 1 || millis > LONGEST.toMillis()) {
            throw new BadInputException(
                    "The duration '" + typed + "' is out of range. Choose from 1ms to " + LONGEST.toDays() + "d.");
        }
        return Duration.ofMillis(Math.round(millis));
    }
}
