@NullMarked
package dev.benares.core.options;

import org.jspecify.annotations.NullMarked;
