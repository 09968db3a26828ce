/** The commands that watch: status, events and the live page. */
@NullMarked
package dev.benares.runner.cli.watch;

import org.jspecify.annotations.NullMarked;
