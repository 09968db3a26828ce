package dev.benares.runner.cli.solve;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.runner.app.WorkOptions;
import dev.benares.runner.app.work.Command;
import dev.benares.runner.cli.DatabaseAction;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.Schedulable;
import dev.benares.runner.cli.watch.NoticeFlags;
import dev.benares.runner.database.Access;
import dev.benares.runner.plan.Planner;
import dev.benares.runner.session.Session;
import dev.benares.runner.watch.ProblemWatcher;
import dev.benares.runner.watch.Receiver;
import java.util.List;
import java.util.function.BiConsumer;
import picocli.CommandLine.Mixin;

/** A command that works on runs, and prints how they stand afterwards. */
abstract class WorkAction extends DatabaseAction implements Schedulable {
    @Mixin
    private NoticeFlags notices = new NoticeFlags();

    final List<Receiver> receivers() {
        return notices.receivers(root().settings());
    }

    /** Opens the database, once the rows that the planner asks for are known to fit its disk. */
    final int work(Planner planner, WorkOptions options, BiConsumer<Session, List<Run>> afterwards) {
        options.checkRoom(root().database(), planner);
        return withSession(Access.WORK, receivers(), session -> work(session, planner, options, afterwards));
    }

    /** Runs the job, prints its runs, gives them to {@code afterwards}, and returns the exit code. */
    final int work(Session session, Planner planner, WorkOptions options, BiConsumer<Session, List<Run>> afterwards) {
        Command.Result result;
        try (ProblemWatcher unused =
                receivers().isEmpty() ? null : new ProblemWatcher(session.health(), receivers(), terminal()::say)) {
            result = new Command(session.services(), beginWork(session)).run(request(), planner, options);
            List<Run> runs = result.runs();
            print(() -> session.queries().json(runs), () -> session.queries().summary(runs, columns()));
            tellHowToGoOn(result, planner);
            afterwards.accept(session, runs);
        }
        // After a signal, the exit code is the signal's own.
        if (!session.services().pause().isRequested()) {
            result.findings().markTold();
        }
        boolean failed = result.hasFailed() || result.findings().failsTheCommand();
        return failed ? ExitCode.FAILED : result.skipped() ? ExitCode.BUSY : ExitCode.DONE;
    }

    private void tellHowToGoOn(Command.Result result, Planner planner) {
        List<Run> unfinished = result.runs().stream()
                .filter(run -> run.isOpen() && run.workStatus() != RunStatus.FAILED)
                .toList();
        if (planner.isStudy()
                && (result.status() == RunStatus.PAUSED
                        || unfinished.stream().anyMatch(run -> run.status() != RunStatus.QUEUED))) {
            terminal().say("Paused. The same command goes on from here.");
        } else if (!planner.isStudy() && !unfinished.isEmpty()) {
            terminal()
                    .say("Paused. To go on: benares resume "
                            + (unfinished.size() == 1 ? unfinished.get(0).id() : "--all"));
        }
    }
}
