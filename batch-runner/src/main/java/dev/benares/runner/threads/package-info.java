/** How background threads are made. */
@NullMarked
package dev.benares.runner.threads;

import org.jspecify.annotations.NullMarked;
