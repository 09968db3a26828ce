/** The commands about schedules. */
@NullMarked
package dev.benares.runner.cli.schedule;

import org.jspecify.annotations.NullMarked;
