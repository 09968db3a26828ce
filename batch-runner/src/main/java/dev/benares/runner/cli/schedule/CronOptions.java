package dev.benares.runner.cli.schedule;

import dev.benares.core.moves.BadInputException;
import dev.benares.runner.store.schedules.Cron;
import java.time.DateTimeException;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A cron expression and its time zone. */
final class CronOptions {
    @Option(
            names = "--cron",
            paramLabel = "EXPR",
            order = 1,
            description = "Five fields as in a crontab, in quotes; or @hourly, @daily, @weekly.")
    @Nullable
    String expression;

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            order = 2,
            description = "Such as Europe/Berlin. Default: this machine's.")
    @Nullable
    String zone;

    Cron cron() {
        if (expression == null) {
            throw new BadInputException("No times were given. Add --cron, as in --cron '0 2 * * *'.");
        }
        try {
            return new Cron(
                    expression,
                    zone == null
                            ? ZoneId.systemDefault()
                            : ZoneId.of(ZoneId.getAvailableZoneIds().stream()
                                    .filter(zone::equalsIgnoreCase)
                                    .findFirst()
                                    .orElse(zone)));
        } catch (DateTimeException e) {
            throw new BadInputException("'" + zone + "' is not a time zone. Name one like Europe/Berlin or UTC.", e);
        }
    }
}
