@NullMarked
package dev.benares.runner.input;

import org.jspecify.annotations.NullMarked;
