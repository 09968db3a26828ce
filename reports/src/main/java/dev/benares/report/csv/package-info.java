/** Tables as CSV files. */
@NullMarked
package dev.benares.report.csv;

import org.jspecify.annotations.NullMarked;
