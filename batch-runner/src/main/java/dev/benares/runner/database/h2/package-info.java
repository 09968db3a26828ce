@NullMarked
package dev.benares.runner.database.h2;

import org.jspecify.annotations.NullMarked;
