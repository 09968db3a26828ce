/** What a kind of run must provide. Each package below is one kind, and nothing outside them asks which kind a run is. */
@NullMarked
package dev.benares.runner.kind;

import org.jspecify.annotations.NullMarked;
