package dev.benares.runner.store.schedules;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.runs.Figures;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** When a schedule fires. */
public sealed interface Timetable permits Cron, Timetable.Every {
    /** The first firing strictly after a moment. */
    Instant next(Instant after);

    default List<Instant> next(Instant after, int count) {
        return Stream.iterate(next(after), this::next).limit(count).toList();
    }

    default boolean keepsTimeWith(Timetable other) {
        return (this instanceof Every one && other instanceof Every two)
                ? one.interval().equals(two.interval())
                : toString().equals(other.toString());
    }

    /** At whole intervals from a start, so that it never drifts. */
    record Every(Duration interval, Instant start) implements Timetable {
        public Every {
            if (interval.toSeconds() < 1) {
                throw new BadInputException("Cannot fire every " + interval.toMillis() + "ms. Choose 1s or more.");
            }
        }

        @Override
        public Instant next(Instant after) {
            long passed = Math.floorDiv(Duration.between(start, after).toMillis(), interval.toMillis());
            return start.plus(interval.multipliedBy(Math.max(0, passed) + 1));
        }

        @Override
        public String toString() {
            return "every " + Figures.duration(Figures.seconds(interval));
        }
    }
}
