package dev.benares.core.status;

import dev.benares.core.engine.Drawing;
import dev.benares.core.runs.Run;
import org.jspecify.annotations.Nullable;

/**
 * A run that is being worked on.
 *
 * @param position as it stands, for a run that has one
 */
public record Activity(
        Run run, @Nullable Drawing position, @Nullable String nextMilestone) {}
