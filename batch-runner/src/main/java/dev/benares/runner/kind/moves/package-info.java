/** Runs that enumerate one solution, in chunks. Chunk rows are the only truth about their progress. */
@NullMarked
package dev.benares.runner.kind.moves;

import org.jspecify.annotations.NullMarked;
