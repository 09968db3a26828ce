/** The Chinese rings: their solutions, rules and formulas. Ring 1 is at the free end. */
@NullMarked
package dev.benares.core.puzzle.rings;

import org.jspecify.annotations.NullMarked;
