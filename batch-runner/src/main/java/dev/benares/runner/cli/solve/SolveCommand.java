package dev.benares.runner.cli.solve;

import dev.benares.core.options.Option;
import dev.benares.core.options.Request;
import dev.benares.core.puzzle.Usage;
import dev.benares.core.puzzle.Verb;
import dev.benares.runner.app.Order;
import java.util.List;

/** Solves some puzzles of one family, or takes their census. */
public final class SolveCommand extends WorkAction {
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
        Order.Planned order = (Order.Planned) Order.of(request(), inputs());
        order.refuseSlips();
        return work(order.planner(this::puzzle), order.options(), (session, runs) -> {});
    }
}
