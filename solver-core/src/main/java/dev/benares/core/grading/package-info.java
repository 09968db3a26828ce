/** Reads someone else's solution as their program printed it, in one pass, and grades it by the puzzle's rules. */
@NullMarked
package dev.benares.core.grading;

import org.jspecify.annotations.NullMarked;
