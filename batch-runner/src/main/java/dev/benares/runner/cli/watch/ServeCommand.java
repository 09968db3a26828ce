package dev.benares.runner.cli.watch;

import dev.benares.report.json.Json;
import dev.benares.runner.cli.DatabaseAction;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Hold;
import dev.benares.runner.threads.Poll;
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

/** Serves the live page. */
@Command(
        name = "serve",
        description =
                "Serve a live page of runs, schedules and problems, until stopped. Nothing can be changed through it.",
        footer = {"  benares serve", "  BENARES_SERVE_TOKEN=... benares serve --bind 0.0.0.0"})
public final class ServeCommand extends DatabaseAction {
    @Option(names = "--port", paramLabel = "PORT", order = 1, description = "Default: 8064. 0 takes any that is free.")
    private int port = 8064;

    @Mixin
    private BindOption bind = new BindOption();

    @Option(names = "--for", paramLabel = "DURATION", order = 4, description = "Stop after this long.")
    private @Nullable Duration limit;

    @Mixin
    private NoticeFlags notices = new NoticeFlags();

    @Override
    public Integer call() {
        List<Receiver> receivers = notices.receivers(root().settings());
        try (WebServer server = bind.listen(port, root().settings())) {
            return withSession(receivers.isEmpty() ? Access.READ : Access.BRIEF, receivers, session -> {
                root().environment().signals().awaitWork();
                try (ProblemWatcher unused = receivers.isEmpty()
                                ? null
                                : new ProblemWatcher(session.health(), receivers, terminal()::say);
                        Hold unusedServing =
                                server.serve(new LiveSite(session.services(), session.schedules()), terminal()::say)) {
                    Poll.until(
                            () -> {
                                session.store().database().throwIfLost();
                                // Letting go of the file at once lets a solve open it again before its next commit.
                                session.store().database().standAside().close();
                                return session.services().pause().isRequested();
                            },
                            Duration.ofMillis(25),
                            limit);
                }
                print(() -> new Json().with("url", server.url()), () -> "Stopped serving " + server.url() + ".\n");
                return ExitCode.DONE;
            });
        }
    }
}
