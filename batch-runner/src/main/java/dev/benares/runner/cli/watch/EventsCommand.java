package dev.benares.runner.cli.watch;

import dev.benares.core.runs.Figures;
import dev.benares.core.status.Event;
import dev.benares.report.json.StatusJson;
import dev.benares.runner.cli.DatabaseAction;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.database.Access;
import dev.benares.runner.store.Events;
import dev.benares.runner.threads.Poll;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Prints the history. */
@Command(
        name = "events",
        description = "Print the history of runs and schedules, oldest first.",
        footer = {"  benares events --since 7d", "  benares events --follow --json"})
public final class EventsCommand extends DatabaseAction {
    private static final Duration POLL = Duration.ofSeconds(1);

    @Option(
            names = "--since",
            paramLabel = "DURATION",
            order = 1,
            description = "Only those of the last so long. Default: all that are kept.")
    private @Nullable Duration since;

    @Option(
            names = "--follow",
            order = 2,
            description = "Go on printing new ones until stopped. With --json, each is a line of its own.")
    private boolean follow;

    @Override
    public Integer call() {
        return withSession(Access.READ, session -> {
            Events table = session.store().events();
            Instant from = since == null ? Instant.EPOCH : clock().instant().minus(since);
            if (!follow) {
                List<Event> events = table.after(0, from);
                print(
                        () -> events.stream().map(StatusJson::of).toList(),
                        () -> events.isEmpty()
                                ? "Nothing has happened" + (since == null ? " yet.\n" : " in that time.\n")
                                : events.stream().map(EventsCommand::line).collect(Collectors.joining()));
                return ExitCode.DONE;
            }
            AtomicLong last = new AtomicLong();
            Poll.until(
                    () -> {
                        List<Event> events = table.after(last.get(), from);
                        session.store().database().standAside().close();
                        for (Event event : events) {
                            print(() -> StatusJson.of(event), () -> line(event));
                            last.set(event.id());
                        }
                        return session.services().pause().isRequested()
                                || terminal().out().checkError();
                    },
                    POLL);
            return ExitCode.DONE;
        });
    }

    private static String line(Event event) {
        return String.format(
                Locale.ROOT,
                "%s  %-11s  %s%s\n",
                Figures.instant(event.at()),
                event.kind(),
                event.schedule() == null ? "" : "[" + event.schedule() + "] ",
                event.text());
    }
}
