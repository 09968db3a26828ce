package dev.benares.runner.cli.solve;

import dev.benares.core.moves.BadInputException;
import dev.benares.report.runs.Run;
import dev.benares.runner.app.Order;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.Schedulable;
import dev.benares.runner.cli.Session;
import dev.benares.runner.cli.input.NoticeFlags;
import dev.benares.runner.cli.input.WorkFlags;
import dev.benares.runner.database.Access;
import dev.benares.runner.store.RunBusyException;
import dev.benares.runner.watch.Receiver;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Goes on with unfinished runs. */
@Command(
        name = "resume",
        description = "Go on with a run from its last checkpoint, however it ended.",
        footer = {"  benares resume", "  benares resume legend --for 10s", "  benares resume --all --threads 1"})
public final class ResumeCommand extends Action implements Schedulable {
    @Parameters(
            arity = "0..1",
            paramLabel = "RUN",
            description = "An id, a name, a range such as 4..13, or latest. Default: the latest unfinished run.")
    private @Nullable String reference;

    @Option(names = "--all", order = 1, description = "Every unfinished run, oldest first.")
    private boolean all;

    @Mixin
    private WorkFlags flags = new WorkFlags();

    @Mixin
    private NoticeFlags notices = new NoticeFlags();

    @Override
    public Order.Resume order() {
        if (all && reference != null) {
            throw new BadInputException("Both '" + reference + "' and --all were given. Choose one.");
        }
        return new Order.Resume(reference, all, flags.options(root()));
    }

    @Override
    public Integer call() {
        Order.Resume order = order();
        List<Receiver> receivers = notices.receivers(root());
        return Session.holding(
                reference,
                this,
                Access.WORK,
                receivers,
                session -> Math.max(
                        reference == null
                                ? session.nameDamaged(session.store().runs().read("TRUE"))
                                : ExitCode.DONE,
                        resume(session, order, receivers)));
    }

    private int resume(Session session, Order.Resume order, List<Receiver> receivers) {
        List<Run> runs = order.runs(session.store());
        if (runs.stream().allMatch(Run::isCompleted)) {
            terminal().say(runs.isEmpty() ? "There is no unfinished run to resume." : "That is completed already.");
            session.printRuns(runs);
            if (!receivers.isEmpty()) {
                // An earlier process may have left notices untold.
                session.lookout(receivers).close();
            }
            return ExitCode.DONE;
        }
        order.checkRoom(root().database(), runs);
        List<RunBusyException> busy = new ArrayList<>();
        int exitCode = session.work(order.options(), receivers, held -> {
            busy.addAll(held.takeOnFree(runs));
            busy.forEach(skipped -> terminal().say(String.valueOf(skipped.getMessage())));
        });
        return exitCode == ExitCode.DONE && !busy.isEmpty() ? ExitCode.BUSY : exitCode;
    }
}
