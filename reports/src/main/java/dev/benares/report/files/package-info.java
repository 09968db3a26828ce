/** Puts a report's files together, a run at a time. Where they go is the caller's business. */
@NullMarked
package dev.benares.report.files;

import org.jspecify.annotations.NullMarked;
