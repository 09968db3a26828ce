package dev.benares.core.grading;

import java.util.ArrayList;
import java.util.List;

/** Follows the cells of each line, and, once a table's header has come, knows what each column holds. */
final class TableColumns {
    private static final int MOST = 64;

    private final List<Token> firstTokens = new ArrayList<>();
    private List<Token> header = List.of();
    private boolean mayBeHeader = true;
    private boolean quoted;
    private boolean cellBegun;
    private int cell;

    boolean inTable() {
        return !header.isEmpty();
    }

    void quote() {
        quoted = !quoted;
    }

    void delimiter() {
        if (!quoted) {
            cell = Math.min(cell + 1, MOST);
            cellBegun = false;
        }
    }

    /**
     * Notes a token, and returns the label that its column puts before it: {@link Token#FILLER} for none, and
     * {@link Token#UNKNOWN} in a column that has nothing to do with moves.
     */
    Token label(Token token, long value) {
        boolean first = !cellBegun;
        cellBegun = true;
        if (inTable()) {
            Token label = cell < header.size() ? header.get(cell) : Token.UNKNOWN;
            return label == Token.UNKNOWN || (first && label != Token.ACTION) ? label : Token.FILLER;
        }
        mayBeHeader &= token != Token.NUMBER && (first || token == Token.UNKNOWN);
        while (first && firstTokens.size() <= cell && cell < MOST) {
            firstTokens.add(firstTokens.size() == cell ? heading(token, value) : Token.UNKNOWN);
        }
        return Token.FILLER;
    }

    private static Token heading(Token token, long value) {
        return switch (token) {
            case STEP, PIECE, FROM, TO, ACTION -> token;
            case ROLE -> value == 0 ? Token.FROM : value == Token.LAST_PEG ? Token.TO : Token.UNKNOWN;
            default -> Token.UNKNOWN;
        };
    }

    /** Returns true if the line that ends was a table's header. */
    boolean endLine() {
        boolean isHeader = mayBeHeader
                && firstTokens.size() > 1
                && (firstTokens.containsAll(List.of(Token.FROM, Token.TO))
                        || (firstTokens.contains(Token.PIECE)
                                && (firstTokens.contains(Token.ACTION) || firstTokens.contains(Token.STEP))));
        if (isHeader) {
            header = List.copyOf(firstTokens);
        }
        firstTokens.clear();
        mayBeHeader = true;
        quoted = false;
        cellBegun = false;
        cell = 0;
        return isHeader;
    }
}
