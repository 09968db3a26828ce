/** Plain records of what an operator watches: events, problems, schedules and work under way. */
@NullMarked
package dev.benares.report.status;

import org.jspecify.annotations.NullMarked;
