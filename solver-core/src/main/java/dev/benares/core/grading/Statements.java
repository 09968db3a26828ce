package dev.benares.core.grading;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Position;
import java.io.IOException;
import java.io.Reader;
import java.util.function.Consumer;

/**
 * Cuts text into statements, in constant memory however long a line is. A statement is a line; or, within brackets,
 * the innermost group; or one of several moves that share a line.
 */
final class Statements {
    private static final int LONGEST_WORD = 16;
    private static final long HUGE = 1_000_000_000_000_000_000L;
    private static final String PLAIN_SIGNS = ":.\"'`#*|=-_!/–—“”‘’•\u00A0\u200B\u001A";

    private final Reader in;
    private final Consumer<Statement> sink;
    private final Statement statement = new Statement();
    private final TableColumns columns = new TableColumns();
    private final char[] buffer = new char[1 << 14];
    private final StringBuilder word = new StringBuilder();
    private int position;
    private int limit;
    private long line = 1;
    private int depth;
    private boolean inObject;
    private boolean passedOverCell;

    Statements(Reader in, Consumer<Statement> sink) {
        this.in = in;
        this.sink = sink;
    }

    void readAll() throws IOException {
        while (peek() >= 0) {
            char next = take();
            if (isDigit(next)) {
                readNumber(next);
            } else if (Character.isLetter(next)) {
                readWord(next);
            } else if (next == '\n' || next == '\r') {
                endLine(next);
            } else if (next != ' ') {
                readSign(next);
            }
        }
        depth = 0;
        endLine('\n');
    }

    private void endLine(char ending) throws IOException {
        if (ending == '\r' && peek() == '\n') {
            take();
        }
        if (passedOverCell && statement.size() == 0) {
            statement.add(Token.UNKNOWN, 0, line);
        }
        passedOverCell = false;
        if (columns.endLine() && depth == 0) {
            statement.clear();
            statement.markRowsFromNow();
        } else if (depth == 0 || statement.has(Token.UNKNOWN)) {
            flush();
        }
        line++;
    }

    private void readSign(char sign) throws IOException {
        switch (sign) {
            case '[', '{', '(' -> open(sign);
            case ']', '}', ')' -> close();
            case ',', ';', '\t' -> {
                columns.delimiter();
                if (mayEndHere()) {
                    flush();
                }
            }
            case '\0' -> throw BadInputException.zeroBytes();
            case '"' -> columns.quote();
            case '\u001B' -> skipColourCode();
            case '>', '→', '⟶', '⇒', '➔', '➜', '➡' -> {
                // ">>" and "=>>" are one arrow.
                if (peek() != '>') {
                    add(Token.TO, 0);
                }
            }
            case '<', '←', '⟵', '⇐' -> add(Token.LEFT_ARROW, 0);
            case '+', '&' -> add(Token.AND, 0);
            default -> {
                if (!Character.isWhitespace(sign) && PLAIN_SIGNS.indexOf(sign) < 0) {
                    add(Token.UNKNOWN, 0);
                }
            }
        }
    }

    private void skipColourCode() throws IOException {
        boolean ended = peek() != '[';
        while (!ended && peek() >= ' ') {
            ended = Character.isLetter(take());
        }
    }

    private boolean mayEndHere() {
        return !inObject && !columns.inTable() && statement.endsLikeAMove();
    }

    /** A round bracket in the middle of a line is only an aside: "A -> C (disk 1)". */
    private void open(char bracket) {
        if (!columns.inTable() && (bracket != '(' || depth > 0 || statement.size() == 0)) {
            flush();
            depth++;
            inObject = bracket == '{';
        }
    }

    private void close() {
        if (depth > 0) {
            flush();
            depth--;
            inObject = false;
        }
    }

    private void readNumber(char first) throws IOException {
        long value = Character.digit(first, 10);
        while (isDigit(peek())) {
            // Only step numbers are this long, and all that matters of them is that they count up.
            value = value % (HUGE / 10) * 10 + Character.digit(take(), 10) + (value >= HUGE / 10 ? HUGE : 0);
        }
        boolean whole = true;
        if (peek() == '.') {
            take();
            while (isDigit(peek())) {
                whole &= take() == '0';
            }
        }
        add(whole ? Token.NUMBER : Token.UNKNOWN, value);
    }

    private void readWord(char first) throws IOException {
        word.setLength(0);
        word.append(Character.toLowerCase(first));
        while (peek() >= 0 && Character.isLetter(peek())) {
            char letter = take();
            if (word.length() < LONGEST_WORD) {
                word.append(Character.toLowerCase(letter));
            }
        }
        int one = word.charAt(0) - 'a';
        int two = word.length() == 2 ? word.charAt(1) - 'a' : -1;
        if (word.length() == 1) {
            add(one < 26 ? Token.LETTER : Token.UNKNOWN, one);
        } else if (one < Position.MAX_PLACES && two >= 0 && two < Position.MAX_PLACES) {
            add(Token.LETTERS, (long) one * Position.MAX_PLACES + two);
        } else {
            Token token = Token.ofWord(word.toString());
            add(token, token == Token.ROLE ? Token.pegOfRole(word.toString()) : 0);
        }
    }

    private void add(Token token, long value) {
        if (token == Token.FILLER) {
            return;
        }
        Token label = depth == 0 ? columns.label(token, value) : Token.FILLER;
        if (label == Token.UNKNOWN) {
            passedOverCell = true;
            return;
        } else if (label != Token.FILLER) {
            statement.add(label, 0, line);
        }
        boolean beginsAnother = (token == Token.LETTERS || token.isValue()) && mayEndHere();
        if (beginsAnother || (statement.size() == Statement.MAX_TOKENS && statement.hasOnly(Token.NUMBER))) {
            flush();
        }
        statement.add(token, value, line);
    }

    private void flush() {
        if (statement.size() > 0) {
            sink.accept(statement);
        }
        statement.clear();
    }

    private int peek() throws IOException {
        if (position == limit) {
            position = 0;
            limit = Math.max(0, in.read(buffer));
        }
        return limit == 0 ? -1 : buffer[position];
    }

    private char take() {
        char next = buffer[position++];
        statement.quote(next);
        return next;
    }

    private static boolean isDigit(int character) {
        return character >= 0 && Character.isDigit(character);
    }
}
