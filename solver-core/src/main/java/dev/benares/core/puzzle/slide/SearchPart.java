package dev.benares.core.puzzle.slide;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.BadInputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Some of the paths of one bound: those that begin with the first {@code fixed} of these ways, and do not come before all of them.
 *
 * @param ways a digit for each move
 * @param fixed {@link #SOLUTION} if the ways are one
 */
public record SearchPart(int fixed, String ways) {
    static final int SOLUTION = -1;
    static final SearchPart WHOLE = new SearchPart(0, "");

    private static final Pattern WRITTEN = Pattern.compile("(?:(-1|\\d{1,4}):)?([0-5]*)");

    static SearchPart parse(String text) {
        Matcher written = WRITTEN.matcher(text);
        if (!written.matches()
                || Integer.parseInt(requireNonNullElse(written.group(1), "0"))
                        > written.group(2).length()) {
            throw new BadInputException("'" + text + "' is not a part of a search.");
        }
        return new SearchPart(Integer.parseInt(requireNonNullElse(written.group(1), "0")), written.group(2));
    }

    public boolean isSolution() {
        return fixed == SOLUTION;
    }

    byte[] moves() {
        byte[] moves = new byte[ways.length()];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = (byte) (ways.charAt(i) - '0');
        }
        return moves;
    }

    @Override
    public String toString() {
        return fixed == 0 ? ways : fixed + ":" + ways;
    }
}
