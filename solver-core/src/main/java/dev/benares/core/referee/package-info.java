/** Plays and counts move bytes, knowing only a puzzle's rules: never its solution, never its formula. */
@NullMarked
package dev.benares.core.referee;

import org.jspecify.annotations.NullMarked;
