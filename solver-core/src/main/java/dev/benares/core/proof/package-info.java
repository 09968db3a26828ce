/** Checks proofs that no solution of a tower is shorter. It uses nothing of the search, which writes them. */
@NullMarked
package dev.benares.core.proof;

import org.jspecify.annotations.NullMarked;
