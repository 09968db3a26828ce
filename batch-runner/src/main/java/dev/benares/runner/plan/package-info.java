/** The runs that a request asks for, beside those that are stored; and which of them is next. It knows nothing of Spring Batch. */
@NullMarked
package dev.benares.runner.plan;

import org.jspecify.annotations.NullMarked;
