package dev.benares.runner.cli;

import dev.benares.core.options.Request;

/** A command that a schedule can give. Only its declared options are part of its request. */
public interface Schedulable {
    Request request();
}
