/** The commands about the database as a whole. */
@NullMarked
package dev.benares.runner.cli.database;

import org.jspecify.annotations.NullMarked;
