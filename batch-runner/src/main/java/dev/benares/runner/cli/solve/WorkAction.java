package dev.benares.runner.cli.solve;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.runner.app.Order;
import dev.benares.runner.app.WorkOptions;
import dev.benares.runner.app.work.HeldRuns;
import dev.benares.runner.app.work.StudyPlan;
import dev.benares.runner.cli.DatabaseAction;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.watch.NoticeFlags;
import dev.benares.runner.database.Access;
import dev.benares.runner.session.Session;
import dev.benares.runner.watch.ProblemWatcher;
import dev.benares.runner.watch.Receiver;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;

/** A command that works on runs, and prints how they stand afterwards. */
abstract class WorkAction extends DatabaseAction {
    @Mixin
    private NoticeFlags notices = new NoticeFlags();

    final List<Receiver> receivers() {
        return notices.receivers(root().settings());
    }

    /** Works on the runs that {@code choice} takes on, and returns the exit code. */
    final int work(Session session, WorkOptions options, Consumer<HeldRuns> choice) {
        return work(session, options, choice, result -> {
            List<Run> unfinished = result.runs().stream()
                    .filter(run -> run.isOpen() && run.workStatus() != RunStatus.FAILED)
                    .toList();
            if (!unfinished.isEmpty()) {
                terminal()
                        .say("Paused. To go on: benares resume "
                                + (unfinished.size() == 1 ? unfinished.get(0).id() : "--all"));
            }
        });
    }

    /** Does what is missing of a study, and then gives its runs to {@code afterwards}. */
    final int study(Order.Study study, BiConsumer<Session, List<Run>> afterwards) {
        StudyPlan plan = new StudyPlan(study, this::puzzle).checkRoom(root().database());
        return withSession(
                Access.WORK,
                receivers(),
                session -> work(session, study.options(), held -> held.takeOn(plan), result -> {
                    if (!result.finished()) {
                        terminal().say("Paused. The same command goes on from here.");
                    }
                    afterwards.accept(session, result.runs());
                }));
    }

    private int work(
            Session session, WorkOptions options, Consumer<HeldRuns> choice, Consumer<HeldRuns.Result> afterwards) {
        try (ProblemWatcher unused =
                receivers().isEmpty() ? null : new ProblemWatcher(session.health(), receivers(), terminal()::say)) {
            HeldRuns.Result result;
            try (HeldRuns held = new HeldRuns(session.services(), options, beginWork(session))) {
                choice.accept(held);
                result = held.work();
            }
            List<Run> runs = result.runs();
            print(() -> session.queries().json(runs), () -> session.queries().summary(runs, columns()));

            afterwards.accept(result);
            return result.failed() || result.found() ? ExitCode.FAILED : ExitCode.DONE;
        }
    }
}
