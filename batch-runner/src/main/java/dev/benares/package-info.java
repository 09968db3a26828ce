/** Holds only the jar's entry point. */
@NullMarked
package dev.benares;

import org.jspecify.annotations.NullMarked;
