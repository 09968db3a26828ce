/** What all of Spring Batch's jobs share: the repository, the flags that pause work, and the upkeep beside it. */
@NullMarked
package dev.benares.runner.batch;

import org.jspecify.annotations.NullMarked;
