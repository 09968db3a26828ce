/** Backups, last good copies, and restoring from them. */
@NullMarked
package dev.benares.runner.database.backup;

import org.jspecify.annotations.NullMarked;
