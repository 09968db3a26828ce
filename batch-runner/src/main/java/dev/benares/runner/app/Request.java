package dev.benares.runner.app;

import dev.benares.runner.kind.Task;
import org.jspecify.annotations.Nullable;

/**
 * What to run, as plain data. A command line makes one, and so does a schedule.
 *
 * @param anew whether to start new runs even where their twins are unfinished
 */
public record Request(Task task, @Nullable String name, boolean anew, WorkOptions options) implements Order {}
