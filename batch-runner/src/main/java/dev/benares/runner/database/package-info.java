/** What the rest of Benares needs of a database, and its schema. */
@NullMarked
package dev.benares.runner.database;

import org.jspecify.annotations.NullMarked;
