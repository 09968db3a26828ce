/** An H2 file: its locks and turns, and the order of its writes. */
@NullMarked
package dev.benares.runner.database.file;

import org.jspecify.annotations.NullMarked;
