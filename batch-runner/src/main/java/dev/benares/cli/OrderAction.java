package dev.benares.cli;

import dev.benares.jobs.Order;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that asks for runs, and so can also be scheduled. */
abstract class OrderAction extends WorkAction {
    @Option(names = "--name", paramLabel = "TEXT", order = 40, description = "A label to find the runs by.")
    private @Nullable String name;

    @Option(names = "--new", order = 41, description = "Start a new run even if the same one is unfinished.")
    private boolean anew;

    /** Checks all of the command line, and changes nothing. */
    abstract Order order(@Nullable String name, boolean anew);

    final Order order() {
        return order(name, anew);
    }

    @Override
    public final Integer call() {
        Order order = order();
        order.checkRoom(location());
        return withStore(store -> work(store, shift -> shift.takeOn(order)));
    }
}
