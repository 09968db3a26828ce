/** Immutable values that every party speaks in: ranges, positions, checksums, tallies and segments. */
@NullMarked
package dev.benares.core.moves;

import org.jspecify.annotations.NullMarked;
