/** Cuts text into statements, and groups them by shape. It knows no puzzle. */
@NullMarked
package dev.benares.core.grading.text;

import org.jspecify.annotations.NullMarked;
