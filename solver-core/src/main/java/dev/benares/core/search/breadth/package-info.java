@NullMarked
package dev.benares.core.search.breadth;

import org.jspecify.annotations.NullMarked;
