/** Breadth-first search on whole words of positions, for the census and for pattern tables. */
@NullMarked
package dev.benares.core.search.flood;

import org.jspecify.annotations.NullMarked;
