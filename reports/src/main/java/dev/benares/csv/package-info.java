/** Tables as CSV files. */
@NullMarked
package dev.benares.csv;

import org.jspecify.annotations.NullMarked;
