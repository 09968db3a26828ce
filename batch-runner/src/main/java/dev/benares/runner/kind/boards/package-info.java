/** Runs that solve a batch of sliding boards. */
@NullMarked
package dev.benares.runner.kind.boards;

import org.jspecify.annotations.NullMarked;
