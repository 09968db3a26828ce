package dev.benares.core.puzzle.slide.search;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.BadInputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Some of the paths of one bound: those that begin with the first {@code fixed} of these ways, and do not come before all of them.
 *
 * @param reach that of a {@linkplain Probes probe}, which has only the likelier of those paths
 * @param ways a digit for each move
 * @param fixed {@link #SOLUTION} if the ways are one
 */
public record SearchPart(int reach, int fixed, String ways) {
    static final int SOLUTION = -1;
    static final SearchPart WHOLE = new SearchPart(Probes.NONE, 0, "");

    private static final Pattern WRITTEN = Pattern.compile("(?:(\\d{1,4})/)?(?:(-1|\\d{1,4}):)?([0-5]*)");

    static SearchPart parse(String text) {
        Matcher written = WRITTEN.matcher(text);
        if (!written.matches() || number(written, 2) > written.group(3).length()) {
            throw new BadInputException("'" + text + "' is not a part of a search.");
        }
        return new SearchPart(number(written, 1), number(written, 2), written.group(3));
    }

    private static int number(Matcher written, int group) {
        return Integer.parseInt(requireNonNullElse(written.group(group), "0"));
    }

    public boolean isProbe() {
        return reach != Probes.NONE;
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
        return (isProbe() ? reach + "/" : "") + (fixed == 0 ? "" : fixed + ":") + ways;
    }
}
