package dev.benares.core.runs;

import java.util.List;

/** How long a run has left on the calendar, where it is worked on only at some schedules' times. */
public record Outlook(List<String> schedules, double seconds) {}
