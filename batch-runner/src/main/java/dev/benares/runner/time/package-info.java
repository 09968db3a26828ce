/** Working time, on a clock that neither jumps nor runs while the process is suspended. */
@NullMarked
package dev.benares.runner.time;

import org.jspecify.annotations.NullMarked;
