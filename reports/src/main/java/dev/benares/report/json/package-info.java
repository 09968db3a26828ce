/** JSON, which is written here and nowhere else. */
@NullMarked
package dev.benares.report.json;

import org.jspecify.annotations.NullMarked;
