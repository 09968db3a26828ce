package dev.benares.core.grading.text;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tokens of what may be one move: numbers, words in lower case, single letters as they were, and signs. Every arrow
 * to the right, and the word "to", is {@link #TO}.
 *
 * @param index counts the statements of a file that are no comments
 * @param setting the bracket that it stands in, and whether that comes after other text
 * @param list the bracketed list that it is an entry of
 */
public record Statement(
        long index,
        long line,
        String text,
        List<String> tokens,
        String setting,
        @Nullable Brackets list,
        boolean comment) {
    public static final String TO = ">";
    public static final String LEFT_ARROW = "<";
    /** The setting of a move that the user's pattern found. */
    public static final String MATCHED = "matched";

    private static final int LONGEST_QUOTE = 300;

    /** A list in brackets. */
    public static final class Brackets {
        boolean closed;

        public boolean isClosed() {
            return closed;
        }
    }

    public static boolean isNumber(String token) {
        return token.charAt(0) >= '0' && token.charAt(0) <= '9';
    }

    /** Only step numbers are longer than 18 digits, and all that matters of them is that they count up. */
    public static long number(String token) {
        return Long.parseLong(token.length() <= 18 ? token : "1" + token.substring(token.length() - 18));
    }

    /** As in "Line 7 ('A to')". */
    public String describe() {
        String quote = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text;
        return "Line " + line + " ('" + quote.replaceAll("\\p{Cc}", " ").strip() + "')";
    }
}
