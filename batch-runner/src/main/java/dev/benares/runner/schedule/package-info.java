/** Solves that start by the calendar. db-scheduler says when; a firing is recorded, and then worked on apart from it. */
@NullMarked
package dev.benares.runner.schedule;

import org.jspecify.annotations.NullMarked;
