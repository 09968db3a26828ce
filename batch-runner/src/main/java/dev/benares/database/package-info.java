/** Opens the database and keeps it sound: its file, the turns that processes take on it, and its schema. */
@NullMarked
package dev.benares.database;

import org.jspecify.annotations.NullMarked;
