/** Brings a puzzle's method, referee and formula together, for any puzzle whose solution is a grammar. */
@NullMarked
package dev.benares.core.engine;

import org.jspecify.annotations.NullMarked;
