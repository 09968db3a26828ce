/** Reads the moves of a tower as people write them. */
@NullMarked
package dev.benares.core.puzzle.hanoi.grading;

import org.jspecify.annotations.NullMarked;
