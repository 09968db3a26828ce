/** An attempt at a run, as a Spring Batch job. */
@NullMarked
package dev.benares.runner.batch;

import org.jspecify.annotations.NullMarked;
