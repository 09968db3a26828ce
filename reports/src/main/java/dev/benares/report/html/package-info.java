/** What the report's pages show, worked out from plain records. The templates in {@code src/main/jte} escape it all. */
@NullMarked
package dev.benares.report.html;

import org.jspecify.annotations.NullMarked;
