/**
 * A user's own formula for the count at each size: read as the OEIS writes one, and worked out exactly.
 *
 * <p>Text becomes {@code Tokens}, and those a {@code Line} of {@code Expression}s. An {@code Evaluation} works one out
 * with {@code Arithmetic}. Nothing here knows a puzzle, a file or a clock, and an {@code OwnFormula} may be shared
 * between threads.
 */
@NullMarked
package dev.benares.core.formula;

import org.jspecify.annotations.NullMarked;
