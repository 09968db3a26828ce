/** The commands that look after runs. */
@NullMarked
package dev.benares.runner.cli.runs;

import org.jspecify.annotations.NullMarked;
