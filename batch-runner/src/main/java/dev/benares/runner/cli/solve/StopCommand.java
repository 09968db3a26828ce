package dev.benares.runner.cli.solve;

import dev.benares.core.options.Option;
import dev.benares.core.runs.Run;
import dev.benares.runner.cli.DatabaseAction;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.database.Access;
import dev.benares.runner.session.Session;
import dev.benares.runner.store.Store;
import dev.benares.runner.threads.Poll;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine.Command;

/** Pauses another process's work. */
@Command(
        name = "stop",
        description = "Pause the process that is working on a run, and wait for its checkpoint.",
        footer = "  benares stop legend")
public final class StopCommand extends DatabaseAction {

    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    @Override
    public List<Option<?>> options() {
        return List.of(RUN);
    }

    @Override
    public Integer call() {
        return withRun(Access.BRIEF, this::act);
    }

    private int act(Session session, Run run) {
        Store store = session.store();
        if (!store.attempts().requestStop(run)) {
            terminal().say("No process is working on " + run.label() + ".");
        }
        if (!Poll.until(() -> !store.attempts().isStopPending(run), POLL, PATIENCE)) {
            terminal()
                    .say(
                            "The process working on " + run.label()
                                    + " does not answer. If it is suspended, it will pause when it is continued. It is safe to kill.");
            return ExitCode.BUSY;
        }
        Run stopped = store.runs().get(run.id());
        print(
                () -> session.queries().json(List.of(stopped)).get(0),
                () -> session.queries().table(List.of(stopped), columns()));
        return ExitCode.DONE;
    }
}
