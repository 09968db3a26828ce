/** The command line. A command parses, calls and prints; {@link dev.benares.cli.Cli} turns failures into exit codes. */
@NullMarked
package dev.benares.cli;

import org.jspecify.annotations.NullMarked;
