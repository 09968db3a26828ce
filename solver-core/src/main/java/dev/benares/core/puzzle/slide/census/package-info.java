@NullMarked
package dev.benares.core.puzzle.slide.census;

import org.jspecify.annotations.NullMarked;
