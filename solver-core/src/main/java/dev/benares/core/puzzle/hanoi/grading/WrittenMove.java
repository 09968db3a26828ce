package dev.benares.core.puzzle.hanoi.grading;

import dev.benares.core.grading.Statement;
import dev.benares.core.grading.Token;
import org.jspecify.annotations.Nullable;

/** Finds the pegs and the disk in a statement. Each is the index of a token, or -1. One object is reused. */
final class WrittenMove {
    /** Without a word such as "from", a larger number is a date or a time rather than a peg. */
    private static final int LARGEST_BARE_PEG = 9;

    private final int[] loose = new int[Statement.MAX_TOKENS];
    private int looseCount;
    private boolean clash;

    int from;
    int to;
    int disk;

    /** Whether the disk's number came without a label, so that it may be the move's number instead. */
    boolean diskIsUnlabelled;

    /** Returns false if the statement is no move. */
    boolean read(Statement statement) {
        from = -1;
        to = -1;
        disk = -1;
        looseCount = 0;
        clash = false;
        Token label = null;
        for (int i = 0; i < statement.size(); i++) {
            Token token = statement.token(i);
            if (token.isValue() || token == Token.LETTERS) {
                assign(statement, i, label);
                label = null;
            } else {
                label = takeLabel(token);
            }
        }
        boolean labelled = from >= 0 && statement.token(from) != Token.LETTERS;
        if (from < 0 && to < 0 && looseCount >= 2) {
            to = loose[--looseCount];
            from = loose[--looseCount];
        }
        return !clash && from >= 0 && to >= 0 && arePegs(statement, labelled) && takeLooseNumbers(statement);
    }

    private Token takeLabel(Token token) {
        if (token == Token.TO && from < 0 && looseCount > 0) {
            from = loose[--looseCount];
        } else if (token == Token.LEFT_ARROW && to < 0 && looseCount > 0) {
            to = loose[--looseCount];
            return Token.FROM;
        }
        clash |= token != Token.STEP && token != Token.PIECE && token != Token.FROM && token != Token.TO;
        return token;
    }

    private void assign(Statement statement, int index, @Nullable Token label) {
        Token token = statement.token(index);
        boolean article = token == Token.LETTER
                && index == 0
                && statement.value(0) == 0
                && statement.size() > 1
                && statement.token(1) == Token.PIECE;
        if (label == Token.FROM || token == Token.LETTERS) {
            clash |= from >= 0;
            from = index;
        }
        if (label == Token.TO || token == Token.LETTERS) {
            clash |= to >= 0;
            to = index;
        } else if (label == Token.PIECE && token == Token.NUMBER) {
            clash |= disk >= 0;
            disk = index;
        } else if (label != Token.FROM && label != Token.STEP && !article) {
            loose[looseCount++] = index;
        }
    }

    private boolean arePegs(Statement statement, boolean labelled) {
        Token kind = statement.token(from);
        boolean plausible = kind != Token.ROLE
                && (kind != Token.NUMBER || Math.max(statement.value(from), statement.value(to)) <= LARGEST_BARE_PEG);
        return kind == statement.token(to) && (labelled || plausible);
    }

    /** What is left over is the disk, or the move's number and the disk. */
    private boolean takeLooseNumbers(Statement statement) {
        for (int i = 0; i < looseCount; i++) {
            if (statement.token(loose[i]) != Token.NUMBER) {
                return false;
            }
        }
        diskIsUnlabelled = disk < 0 && looseCount == 1;
        if (disk < 0 && looseCount > 0) {
            disk = loose[--looseCount];
        }
        return looseCount <= 1;
    }
}
