/** Options that commands share, and the reading of what users type and save. */
@NullMarked
package dev.benares.runner.cli.input;

import org.jspecify.annotations.NullMarked;
