/** Parses a command line, calls the application and prints. The commands are in the packages below. */
@NullMarked
package dev.benares.runner.cli;

import org.jspecify.annotations.NullMarked;
