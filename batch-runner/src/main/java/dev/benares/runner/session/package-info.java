@NullMarked
package dev.benares.runner.session;

import org.jspecify.annotations.NullMarked;
