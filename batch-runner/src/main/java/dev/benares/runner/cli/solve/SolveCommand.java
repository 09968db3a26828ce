package dev.benares.runner.cli.solve;

import dev.benares.core.options.Option;
import dev.benares.core.options.Request;
import dev.benares.core.puzzle.Usage;
import dev.benares.core.puzzle.Verb;
import dev.benares.runner.app.Order;
import dev.benares.runner.app.Planner;
import dev.benares.runner.cli.Schedulable;
import dev.benares.runner.database.Access;
import java.util.List;

/** Solves some puzzles of one family, or takes their census. */
public final class SolveCommand extends WorkAction implements Schedulable {
    private final Verb verb;
    private final Usage usage;

    public SolveCommand(Verb verb, Usage usage) {
        this.verb = verb;
        this.usage = usage;
    }

    @Override
    public List<Option<?>> options() {
        return Order.Solve.options(verb, usage);
    }

    @Override
    public Request request() {
        return new Request(verb.toString(), usage.name(), values());
    }

    @Override
    public Integer call() {
        Order asked = Order.of(request(), inputs());
        if (asked instanceof Order.Study study) {
            study.solves().forEach(solve -> solve.task().refuseSlips());
            return study(study, (session, runs) -> {});
        }
        Order.Solve order = (Order.Solve) asked;
        order.task().refuseSlips();
        Planner planner = new Planner(order, this::puzzle).checkRoom(root().database());
        return withSession(
                Access.WORK, receivers(), session -> work(session, order.options(), held -> held.takeOn(planner)));
    }
}
