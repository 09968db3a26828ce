package dev.benares.core.status;

import dev.benares.core.engine.Drawing;
import dev.benares.core.runs.Run;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A run that is being worked on.
 *
 * @param done how many of its kind's steps are done, in any order
 * @param position as it stands, for a run that has one
 */
public record Activity(
        Run run,
        BigInteger done,
        @Nullable Drawing position,
        @Nullable String nextMilestone) {}
