package dev.benares.runner.cli;

import dev.benares.runner.app.Order;

/** A command that a schedule can give. */
public interface Schedulable {
    /** Checks the command, and changes nothing. */
    Order order();
}
