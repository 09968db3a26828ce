/** Runs as a terminal shows them, and as JSON. */
@NullMarked
package dev.benares.text;

import org.jspecify.annotations.NullMarked;
