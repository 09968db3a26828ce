package dev.benares.runner.cli.solve;

import dev.benares.core.options.Option;
import dev.benares.core.options.Request;
import dev.benares.core.runs.Run;
import dev.benares.runner.app.Order;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.database.Access;
import dev.benares.runner.plan.Planner;
import dev.benares.runner.session.Session;
import dev.benares.runner.watch.ProblemWatcher;
import java.util.List;
import picocli.CommandLine.Command;

/** Goes on with unfinished runs. */
@Command(
        name = "resume",
        description = "Go on with a run from its last checkpoint, however it ended.",
        footer = {"  benares resume", "  benares resume legend --for 10s", "  benares resume --all --threads 1"})
public final class ResumeCommand extends WorkAction {
    @Override
    public List<Option<?>> options() {
        return Order.Resume.OPTIONS;
    }

    @Override
    public Request request() {
        return new Request("resume", "", values());
    }

    @Override
    public Integer call() {
        Order.Resume order = Order.Resume.of(values(), root().settings());
        requireDatabaseFor(order.reference());
        return withSession(
                Access.WORK,
                receivers(),
                session -> Math.max(
                        order.reference() == null
                                ? nameDamaged(session.store().runs().everything())
                                : ExitCode.DONE,
                        resume(session, order)));
    }

    private int resume(Session session, Order.Resume order) {
        List<Run> runs = order.runs(session.store());
        if (runs.stream().noneMatch(Run::needsWork)) {
            terminal().say(runs.isEmpty() ? "There is no unfinished run to resume." : "That is completed already.");
            printRuns(session, runs);
            if (!receivers().isEmpty()) {
                // An earlier process may have left notices untold.
                new ProblemWatcher(session.health(), receivers(), terminal()::say).close();
            }
            return ExitCode.DONE;
        }
        Planner planner = order.planner(runs, this::puzzle);
        order.options().checkRoom(root().database(), planner);
        return work(session, planner, order.options(), (unused, ended) -> {});
    }
}
