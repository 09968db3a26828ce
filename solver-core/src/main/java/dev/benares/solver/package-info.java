/**
 * Shortest solutions of the Tower of Hanoi and of the Chinese rings: any move at once, and counts that are measured.
 *
 * <p>Uses no files, clock, database or logging. Every object here is immutable, and may be shared between threads.
 */
@NullMarked
package dev.benares.solver;

import org.jspecify.annotations.NullMarked;
