/** The search for a solution, as a step of its run: its memory, and the journal that lets it go on after a kill. */
@NullMarked
package dev.benares.runner.kind.moves.search;

import org.jspecify.annotations.NullMarked;
