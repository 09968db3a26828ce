package dev.benares.runner.cli.solve;

import dev.benares.report.runs.Run;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.Session;
import dev.benares.runner.cli.input.RunReference;
import dev.benares.runner.database.Access;
import dev.benares.runner.store.Store;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Pauses another process's work. */
@Command(
        name = "stop",
        description = "Pause the process that is working on a run, and wait for its checkpoint.",
        footer = "  benares stop legend")
public final class StopCommand extends Action {
    @Mixin
    private RunReference reference = new RunReference();

    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    @Override
    public Integer call() {
        return reference.with(this, Access.BRIEF, this::act);
    }

    private int act(Session session, Run run) {
        Store store = session.store();
        if (!store.attempts().requestStop(run)) {
            terminal().say("No process is working on " + run.label() + ".");
        }
        Stopwatch waited = new Stopwatch();
        while (store.attempts().isStopPending(run)) {
            if (waited.exceeds(PATIENCE)) {
                terminal()
                        .say(
                                "The process working on " + run.label()
                                        + " does not answer. If it is suspended, it will pause when it is continued. It is safe to kill.");
                return ExitCode.BUSY;
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
        Run stopped = store.runs().get(run.id());
        print(
                () -> session.queries().json(List.of(stopped)).get(0),
                () -> session.queries().table(List.of(stopped), columns()));
        return ExitCode.DONE;
    }
}
