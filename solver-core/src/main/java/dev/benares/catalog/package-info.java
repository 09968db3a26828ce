/** Finds a puzzle by the words that users and the database name it with. */
@NullMarked
package dev.benares.catalog;

import org.jspecify.annotations.NullMarked;
