/** The job of one large run: an instance for the run, and an execution for each attempt. */
@NullMarked
package dev.benares.runner.batch.run;

import org.jspecify.annotations.NullMarked;
