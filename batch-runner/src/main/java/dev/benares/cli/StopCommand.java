package dev.benares.cli;

import dev.benares.report.runs.Run;
import dev.benares.report.text.RunTable;

import dev.benares.database.Access;
import dev.benares.jobs.Stopwatch;
import dev.benares.store.Store;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Command;

/** Pauses another process's work. */
@Command(
        name = "stop",
        description = "Pause the process that is working on a run, and wait for its checkpoint.",
        footer = "  benares stop legend")
final class StopCommand extends RunAction {
    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    @Override
    int act(Store store, Run run) {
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
        print(() -> json(store, stopped), () -> RunTable.of(List.of(stopped)));
        return ExitCode.DONE;
    }

    @Override
    Access access() {
        return Access.BRIEF;
    }
}
