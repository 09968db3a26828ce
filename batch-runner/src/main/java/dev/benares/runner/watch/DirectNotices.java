package dev.benares.runner.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benares.core.status.Event;
import dev.benares.core.status.Problem;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.Location;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.logging.LogFactory;
import org.springframework.dao.DataAccessException;

/** Tells the receivers of a database that cannot be used, and so cannot keep the event. Such a notice is not in the history. */
public record DirectNotices(List<Receiver> receivers, Clock clock) {
    private static final Duration BETWEEN_REPEATS = Duration.ofHours(1);

    /** Returns whether any receiver took it. */
    boolean tell(RuntimeException cause) {
        Problem problem = Health.problemOf(cause, clock.instant());
        Event event = new Event(clock.millis(), problem.since(), problem.kind(), null, null, problem.text());
        return receivers.stream()
                        .filter(receiver -> receiver.deliver(event).isPresent())
                        .count()
                < receivers.size();
    }

    /**
     * For the failure that ends a command. A service is started again and again, so a file in {@code folder} remembers
     * when it was last told.
     */
    public void tellOfUnusable(Location database, RuntimeException failure, Path folder) {
        boolean ofDatabase = failure instanceof DatabaseException
                || failure instanceof DataAccessException
                || String.valueOf(failure.getMessage())
                        .matches("(Cannot (connect to|write) )?" + Pattern.quote(database.toString()) + ".*");
        File told = folder.resolve(
                        "told-" + UUID.nameUUIDFromBytes((database + " " + failure.getMessage()).getBytes(UTF_8)))
                .toFile();
        try {
            if (ofDatabase
                    && System.currentTimeMillis() - told.lastModified() > BETWEEN_REPEATS.toMillis()
                    && tell(failure)) {
                FileUtils.touch(told);
            }
        } catch (IOException e) {
            LogFactory.getLog(DirectNotices.class).info("It will be told again at the next start", e);
        }
    }
}
