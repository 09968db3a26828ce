/** The commands that work on runs. */
@NullMarked
package dev.benares.runner.cli.solve;

import org.jspecify.annotations.NullMarked;
