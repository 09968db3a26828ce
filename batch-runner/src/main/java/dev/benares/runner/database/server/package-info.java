/** A PostgreSQL database, and its advisory locks. */
@NullMarked
package dev.benares.runner.database.server;

import org.jspecify.annotations.NullMarked;
