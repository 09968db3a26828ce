@NullMarked
package dev.benares.runner.settings;

import org.jspecify.annotations.NullMarked;
