/** Memory outside the heap, and tables that can be saved as they grow. It holds no logic of any search or check. */
@NullMarked
package dev.benares.core.memory;

import org.jspecify.annotations.NullMarked;
