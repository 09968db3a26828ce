package dev.benares.runner.cli.schedule;

import dev.benares.core.runs.Figures;
import dev.benares.core.status.ScheduleState;
import dev.benares.report.json.Json;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.watch.BindOption;
import dev.benares.runner.cli.watch.NoticeFlags;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Hold;
import dev.benares.runner.schedule.Dispatcher;
import dev.benares.runner.schedule.ScheduleBook;
import dev.benares.runner.services.Pause;
import dev.benares.runner.services.Services;
import dev.benares.runner.session.Session;
import dev.benares.runner.time.Stopwatch;
import dev.benares.runner.watch.ProblemWatcher;
import dev.benares.runner.watch.Receiver;
import dev.benares.runner.web.LiveSite;
import dev.benares.runner.web.WebServer;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the schedules. */
@Command(
        name = "scheduler",
        description = "Run the schedules until stopped. Takes up whatever a crash or a stop interrupted.",
        footer = {"  benares scheduler", "  benares scheduler --serve 8064"})
public final class SchedulerCommand extends ScheduleAction {
    @Option(names = "--for", paramLabel = "DURATION", order = 1, description = "Stop after this long.")
    private @Nullable Duration limit;

    @Option(names = "--serve", paramLabel = "PORT", order = 2, description = "Also serve the live page there.")
    private @Nullable Integer port;

    @Mixin
    private BindOption bind = new BindOption();

    @Mixin
    private NoticeFlags notices = new NoticeFlags();

    @Override
    public Integer call() {
        List<Receiver> receivers = notices.receivers(root().settings());
        try (WebServer server = port == null ? null : bind.listen(port, root().settings())) {
            return withSession(Access.WORK, receivers, session -> {
                root().environment().signals().awaitWork();
                try (ProblemWatcher unused = new ProblemWatcher(session.health(), receivers, terminal()::say);
                        Hold unusedServing = server == null
                                ? null
                                : server.serve(new LiveSite(session.services(), session.schedules()), log())) {
                    return dispatch(session);
                }
            });
        }
    }

    private int dispatch(Session session) {
        ScheduleBook book = session.schedules();
        log().accept("Running " + Figures.count(book.schedules().all().size(), "schedule") + " of " + root().database()
                + ".");
        book.schedules().damaged().values().forEach(log());
        Stopwatch running = new Stopwatch();
        Services services = session.services().with(session.store(), new Pause());
        int started = new Dispatcher(services, book, log())
                .run(() -> session.services().pause().isRequested() || (limit != null && running.exceeds(limit)));
        session.store().database().throwIfLost();
        List<String> failing = book.states().stream()
                .filter(ScheduleState::failing)
                .map(ScheduleState::name)
                .toList();
        print(
                () -> new Json().with("firings", started).with("failing", failing),
                () -> "Stopped after " + Figures.count(started, "firing") + "."
                        + (failing.isEmpty()
                                ? ""
                                : " Failing: " + String.join(", ", failing) + ". See 'benares status'.")
                        + "\n");
        return ExitCode.DONE;
    }
}
