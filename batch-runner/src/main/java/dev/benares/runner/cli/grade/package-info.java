/** The commands that set exercises and grade them. They need no database. */
@NullMarked
package dev.benares.runner.cli.grade;

import org.jspecify.annotations.NullMarked;
