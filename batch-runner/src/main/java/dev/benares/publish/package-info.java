/** Reads runs out of the store into a report, and puts its files into a folder safely. */
@NullMarked
package dev.benares.publish;

import org.jspecify.annotations.NullMarked;
