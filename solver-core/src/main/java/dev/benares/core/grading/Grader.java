package dev.benares.core.grading;

import dev.benares.core.moves.BadInputException;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a file's statements as moves. Text before the first move and after the last is passed over; none between. */
public abstract class Grader {
    private long moves;
    private long passedOver;
    private @Nullable String unread;
    private boolean unreadIsRow;
    private @Nullable String title;

    protected Grader() {}

    /**
     * Grades one file; a grader serves once.
     *
     * @throws BadInputException naming a line that cannot be read
     */
    public final Grade grade(Reader text) throws IOException {
        new Statements(text, this::accept).readAll();
        Grade grade = finish();
        if (moves == 0 && unread != null && !grade.solved()) {
            throw new BadInputException("No moves were found. " + unread + " is not one. " + advice());
        }
        List<String> notes = new ArrayList<>(grade.notes());
        if (passedOver > 0) {
            notes.add("Passed over " + passedOver + (passedOver == 1 ? " line" : " lines")
                    + " before the first move or after the last.");
        }
        if (title != null && grade.measured() == 0 && !grade.legal()) {
            notes.add(title + " was taken for a title; if it is the first move, it could not be read.");
        }
        return new Grade(grade.measured(), grade.predicted(), grade.solved(), grade.firstIllegal(), notes);
    }

    /** Plays the statement, calling {@link #beginMove} first; returns false if it is no move. */
    protected abstract boolean play(Statement statement);

    /** Whether a statement that is no move is so like one that it must be a damaged one. */
    protected abstract boolean resemblesMove(Statement statement);

    protected abstract Grade finish();

    /** How to write a move. */
    protected abstract String advice();

    protected final void beginMove() {
        if ((moves++ > 0 || unreadIsRow) && unread != null) {
            throw new BadInputException(unread + " cannot be read as a move. " + advice());
        }
        unread = null;
    }

    private void accept(Statement statement) {
        if (statement.has(Token.UNKNOWN) || !play(statement)) {
            if (!statement.has(Token.UNKNOWN) && statement.hasValues() && resemblesMove(statement)) {
                throw new BadInputException(statement.describe() + " cannot be read as a move. " + advice());
            }
            passedOver++;
            title = moves == 0 ? statement.describe() : title;
            if (unread == null || (moves == 0 && statement.isRow() && !unreadIsRow)) {
                unread = statement.describe();
                unreadIsRow = statement.isRow();
            }
        }
    }
}
