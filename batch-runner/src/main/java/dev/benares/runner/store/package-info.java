/** The rows that every run has: its own, its attempts and its events. */
@NullMarked
package dev.benares.runner.store;

import org.jspecify.annotations.NullMarked;
