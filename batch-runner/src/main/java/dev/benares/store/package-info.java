/** Reads and writes runs, attempts, chunks, segments and move rows. Chunk rows are the only truth about progress. */
@NullMarked
package dev.benares.store;

import org.jspecify.annotations.NullMarked;
