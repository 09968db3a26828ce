/** What users can ask for: to plan, work, query, verify and report. */
@NullMarked
package dev.benares.runner.app;

import org.jspecify.annotations.NullMarked;
