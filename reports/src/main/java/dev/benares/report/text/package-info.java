/** Runs as a terminal shows them. */
@NullMarked
package dev.benares.report.text;

import org.jspecify.annotations.NullMarked;
