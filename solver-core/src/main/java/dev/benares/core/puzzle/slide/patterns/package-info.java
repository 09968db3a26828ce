@NullMarked
package dev.benares.core.puzzle.slide.patterns;

import org.jspecify.annotations.NullMarked;
