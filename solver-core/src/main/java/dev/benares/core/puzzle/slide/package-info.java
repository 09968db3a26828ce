/** Sliding puzzles: boxes and boards, solvability, shortest and constructive solutions, and their referee. */
@NullMarked
package dev.benares.core.puzzle.slide;

import org.jspecify.annotations.NullMarked;
