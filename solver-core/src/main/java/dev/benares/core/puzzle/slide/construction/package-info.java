@NullMarked
package dev.benares.core.puzzle.slide.construction;

import org.jspecify.annotations.NullMarked;
