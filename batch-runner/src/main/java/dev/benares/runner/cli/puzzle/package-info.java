/** The commands that need no database. */
@NullMarked
package dev.benares.runner.cli.puzzle;

import org.jspecify.annotations.NullMarked;
