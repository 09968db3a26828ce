/** What all of Spring Batch's jobs share: the repository, and the supervisor that pauses them. */
@NullMarked
package dev.benares.runner.batch;

import org.jspecify.annotations.NullMarked;
