/** Runs that count positions by a breadth-first search. */
@NullMarked
package dev.benares.runner.kind.census;

import org.jspecify.annotations.NullMarked;
