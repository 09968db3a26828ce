/** The Tower of Hanoi: its solutions, its rules and its formulas. Disk 1 is the smallest; pegs count from 0. */
@NullMarked
package dev.benares.core.puzzle.hanoi;

import org.jspecify.annotations.NullMarked;
