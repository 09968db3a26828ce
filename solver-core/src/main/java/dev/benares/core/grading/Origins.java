package dev.benares.core.grading;

import dev.benares.core.moves.BadInputException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Whether a file counts its pegs or rings from 0 or from 1. Its numbers settle that where they can, and both are played. */
public final class Origins {
    private final PieceGame[] games;
    private final @Nullable Integer given;
    private final int count;
    private final String things;
    private final String flag;
    private final long[] misfits = new long[2];
    private boolean numbered;

    /** There are {@code count} {@code things}; the user's {@code flag} may have {@code given} the answer. */
    public Origins(Goal goal, int count, String things, String flag, @Nullable Integer given) {
        this.games = new PieceGame[] {new PieceGame(goal), new PieceGame(goal)};
        this.count = count;
        this.things = things;
        this.flag = flag;
        this.given = given;
    }

    public PieceGame game(int origin) {
        return games[origin];
    }

    public void saw(long number) {
        numbered = true;
        misfits[0] += number >= count ? 1 : 0;
        misfits[1] += number == 0 || number > count ? 1 : 0;
    }

    public int best() {
        if (given != null) {
            return given;
        }
        if (misfits[0] == 0 && misfits[1] == 0) {
            return games[0].isSolved() && !games[1].isSolved() ? 0 : 1;
        }
        // Where neither fits every number, one stray number must not overturn the moves before it.
        boolean strays = misfits[0] > 0 && misfits[1] > 0 && games[0].played() != games[1].played();
        return (strays ? games[0].played() > games[1].played() : misfits[0] < misfits[1]) ? 0 : 1;
    }

    /** Empty if the file has no such numbers. Throws if a failure may be due to counting from 1. */
    public Optional<String> note() {
        boolean open = given == null && misfits[0] + misfits[1] == 0;
        if (open && !games[best()].isSolved() && games[0].played() > games[1].played()) {
            throw new BadInputException(
                    things + " may count from 0 or from 1, and the grade depends on it. Say which with " + flag + ".");
        }
        int other = 1 - best();
        boolean settled = given != null || misfits[other] > misfits[best()];
        String doubt = settled
                ? ""
                : " The file could also count them from " + other + "; " + flag + " " + other + " reads it so.";
        return numbered ? Optional.of(things + " count from " + best() + "." + doubt) : Optional.empty();
    }
}
