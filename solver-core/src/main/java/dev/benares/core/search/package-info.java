/** Breadth-first search of every position of a puzzle, to measure what the formulas predict. */
@NullMarked
package dev.benares.core.search;

import org.jspecify.annotations.NullMarked;
