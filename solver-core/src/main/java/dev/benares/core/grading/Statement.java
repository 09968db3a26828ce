package dev.benares.core.grading;

import java.util.EnumSet;

/** The tokens of what may be one move. One object is reused for a whole file. */
public final class Statement {
    public static final int MAX_TOKENS = 24;

    private static final int MAX_EXCERPT = 60;

    private final Token[] tokens = new Token[MAX_TOKENS];
    private final long[] values = new long[MAX_TOKENS];
    private final StringBuilder excerpt = new StringBuilder();
    private int size;
    private final EnumSet<Token> kinds = EnumSet.noneOf(Token.class);
    private boolean row;
    private long line;

    void add(Token token, long value, long atLine) {
        if (size == 0) {
            line = atLine;
        }
        // "from source A": the role was only a title for the peg.
        if (size > 0
                && tokens[size - 1] == Token.ROLE
                && (token == Token.LETTER || token == Token.NUMBER)
                && has(Token.FROM)) {
            size--;
        }
        kinds.add(size == MAX_TOKENS ? Token.UNKNOWN : token);
        if (size < MAX_TOKENS) {
            tokens[size] = token;
            values[size++] = value;
        }
    }

    void quote(char character) {
        if (excerpt.length() < MAX_EXCERPT) {
            excerpt.append(Character.isISOControl(character) ? ' ' : character);
        }
    }

    void clear() {
        size = 0;
        kinds.clear();
        excerpt.setLength(0);
    }

    public int size() {
        return size;
    }

    public Token token(int index) {
        return tokens[index];
    }

    public long value(int index) {
        return values[index];
    }

    public boolean has(Token token) {
        return kinds.contains(token);
    }

    public boolean hasOnly(Token token) {
        return kinds.size() == 1 && has(token);
    }

    boolean hasValues() {
        return has(Token.NUMBER) || has(Token.LETTER) || has(Token.LETTERS) || has(Token.ROLE);
    }

    /** Whether it stands under a table's header. */
    boolean isRow() {
        return row;
    }

    void markRowsFromNow() {
        row = true;
    }

    public long line() {
        return line;
    }

    /** As in "Line 7 ('A to')". */
    String describe() {
        return "Line " + line + " ('" + excerpt.toString().strip() + "')";
    }

    /** Whether it ends as a move does, so that whatever follows on the line is the next. */
    boolean endsLikeAMove() {
        Token last = size == 0 ? Token.UNKNOWN : tokens[size - 1];
        if (has(Token.UNKNOWN) || size == 0) {
            return false;
        } else if (last == Token.ON || last == Token.OFF) {
            return size >= 2 && tokens[size - 2] == Token.NUMBER;
        }
        boolean afterArrow = size >= 3
                && (tokens[size - 2] == Token.TO || tokens[size - 2] == Token.LEFT_ARROW)
                && tokens[size - 3].isValue();
        return last == Token.LETTERS || (afterArrow && (last == Token.LETTER || last == Token.NUMBER));
    }
}
