package dev.benares.core.puzzle.hanoi.grading;

import dev.benares.core.grading.Grade;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tries every way of numbering disks against the disks that really moved, and keeps the one with fewest misses. */
final class DiskNumbering {
    private static final List<String> READINGS = List.of(
            "Disks count from 1, smallest first.",
            "Disks count from 0, smallest first.",
            "Disks count from 1, largest first.",
            "Disks count from 0, largest first.",
            "The number before each move counts the moves.");

    private static final int COUNTER = 4;

    private final int disks;
    private final long[] misses = new long[READINGS.size()];
    private final Grade.@Nullable Illegal[] firstMiss = new Grade.Illegal[READINGS.size()];
    private boolean any;
    private boolean labelled;
    private long previous;

    DiskNumbering(int disks) {
        this.disks = disks;
    }

    void saw(long named, boolean unlabelled, int moved, long step, long line) {
        for (int reading = 0; reading < COUNTER; reading++) {
            int expected = (reading < 2 ? moved : disks + 1 - moved) - reading % 2;
            if (named != expected && misses[reading]++ == 0) {
                firstMiss[reading] = new Grade.Illegal(
                        step, line, "it names disk " + named + ", but the disk on top there is " + expected);
            }
        }
        labelled |= !unlabelled;
        misses[COUNTER] += any && named != previous + 1 ? 1 : 0;
        previous = named;
        any = true;
    }

    /** The first line that names the wrong disk. */
    Grade.@Nullable Illegal firstMiss() {
        return firstMiss[best()];
    }

    Optional<String> note() {
        return any ? Optional.of(READINGS.get(best())) : Optional.empty();
    }

    private int best() {
        int best = 0;
        for (int reading = 1; reading < (labelled ? COUNTER : COUNTER + 1); reading++) {
            best = misses[reading] < misses[best] ? reading : best;
        }
        return best;
    }
}
