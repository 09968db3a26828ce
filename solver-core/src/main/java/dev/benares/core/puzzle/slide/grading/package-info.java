@NullMarked
package dev.benares.core.puzzle.slide.grading;

import org.jspecify.annotations.NullMarked;
