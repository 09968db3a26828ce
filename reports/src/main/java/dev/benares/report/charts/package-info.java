/** The geometry of charts and drawings. The templates turn it into SVG, so a page needs no script to show them. */
@NullMarked
package dev.benares.report.charts;

import org.jspecify.annotations.NullMarked;
