/** What needs attention, and telling someone of it. */
@NullMarked
package dev.benares.runner.watch;

import org.jspecify.annotations.NullMarked;
