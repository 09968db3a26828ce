/** Carrying out a command that works on runs. */
@NullMarked
package dev.benares.runner.app.work;

import org.jspecify.annotations.NullMarked;
