@NullMarked
package dev.benares.runner.app.grading;

import org.jspecify.annotations.NullMarked;
