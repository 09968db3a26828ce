/** Solutions as grammars, and the cutting of them into ranges and blocks. Knows nothing of any puzzle's rules. */
@NullMarked
package dev.benares.core.grammar;

import org.jspecify.annotations.NullMarked;
