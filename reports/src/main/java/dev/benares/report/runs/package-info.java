/** Plain records of runs: what the store reads out, and all that the reports are made from. */
@NullMarked
package dev.benares.report.runs;

import org.jspecify.annotations.NullMarked;
