@NullMarked
package dev.benares.core.status;

import org.jspecify.annotations.NullMarked;
