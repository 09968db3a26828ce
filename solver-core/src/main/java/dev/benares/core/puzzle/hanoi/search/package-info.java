/** Shortest solutions on any arcs, by a search of cost functions in compressed form. */
@NullMarked
package dev.benares.core.puzzle.hanoi.search;

import org.jspecify.annotations.NullMarked;
