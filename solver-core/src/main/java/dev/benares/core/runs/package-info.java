@NullMarked
package dev.benares.core.runs;

import org.jspecify.annotations.NullMarked;
