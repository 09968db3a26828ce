@NullMarked
package dev.benares.core.puzzle.slide.search;

import org.jspecify.annotations.NullMarked;
