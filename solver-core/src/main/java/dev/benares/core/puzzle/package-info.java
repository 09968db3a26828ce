/** The families of puzzles. Each package below holds all that is particular to one. */
@NullMarked
package dev.benares.core.puzzle;

import org.jspecify.annotations.NullMarked;
