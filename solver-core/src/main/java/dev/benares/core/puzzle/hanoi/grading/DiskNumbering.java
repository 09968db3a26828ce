package dev.benares.core.puzzle.hanoi.grading;

import dev.benares.core.grading.Move;
import dev.benares.core.grading.PieceGame;
import dev.benares.core.grading.text.Statement;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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
    private final @Nullable Miss[] firstMiss = new Miss[READINGS.size()];
    private long seen;
    private boolean labelled;
    private long previous;

    /** A move that names the wrong disk, and the game as it ends there. */
    record Miss(Move move, PieceGame game) {}

    DiskNumbering(int disks) {
        this.disks = disks;
    }

    /** The game has just played the move. */
    void saw(Move move, int moved, PieceGame game) {
        long named = Statement.number(move.piece());
        for (int reading = 0; reading < COUNTER; reading++) {
            int expected = (reading < 2 ? moved : disks + 1 - moved) - reading % 2;
            if (named != expected && misses[reading]++ == 0) {
                PieceGame before = game.takenBack();
                before.object(move.line(), "it names disk " + named + ", but the disk on top there is " + expected);
                firstMiss[reading] = new Miss(move, before);
            }
        }
        labelled = labelled || (move.form() instanceof TowerForm form && form.namesDisk());
        misses[COUNTER] += seen++ > 0 && named != previous + 1 ? 1 : 0;
        previous = named;
    }

    @Nullable
    Miss firstMiss() {
        return firstMiss[best()];
    }

    /** Whether the numbers may well be something else than disks. */
    boolean isUnsure() {
        return !labelled && 2 * misses[best()] > seen;
    }

    Optional<String> note() {
        return seen > 0 ? Optional.of(READINGS.get(best())) : Optional.empty();
    }

    private int best() {
        return IntStream.range(1, labelled ? COUNTER : COUNTER + 1)
                .reduce(0, (best, reading) -> misses[reading] < misses[best] ? reading : best);
    }
}
