@NullMarked
package dev.benares.runner.store.schedules;

import org.jspecify.annotations.NullMarked;
