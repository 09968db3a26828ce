/** Searches that know no puzzle: a census by breadth, and the tables and diagrams of a search for a solution. */
@NullMarked
package dev.benares.core.search;

import org.jspecify.annotations.NullMarked;
