/** The work of one command: which runs it has, in what order they are done, and by whom. */
@NullMarked
package dev.benares.runner.app.work;

import org.jspecify.annotations.NullMarked;
