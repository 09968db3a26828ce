/** The job of one command or firing: it plans, does small runs as the items of chunks, and launches the job of each large run. */
@NullMarked
package dev.benares.runner.batch.command;

import org.jspecify.annotations.NullMarked;
