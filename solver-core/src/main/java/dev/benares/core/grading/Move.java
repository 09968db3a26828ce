package dev.benares.core.grading;

import dev.benares.core.grading.text.Statement;
import dev.benares.core.grading.text.Template;
import java.util.List;

/**
 * A move as it is written. What the three parts mean is the puzzle's affair; a part that is absent is empty.
 *
 * @param form how its template is read
 */
public record Move(Statement statement, Form form, String from, String to, String piece) {
    /** How surely a template is one of moves. */
    public enum Mark {
        /** Only if the file has nothing better. */
        WEAK,
        /** Numbers, with nothing to say that they are moves. */
        BARE,
        /** It has an arrow, a label or names. */
        MARKED
    }

    /** The way to read the statements of one template. */
    public interface Form {
        Template template();

        Mark mark();

        List<Move> read(Statement statement);
    }

    public Template template() {
        return form.template();
    }

    long index() {
        return statement.index();
    }

    public long line() {
        return statement.line();
    }

    boolean repeats(Move other) {
        return from.equalsIgnoreCase(other.from)
                && to.equalsIgnoreCase(other.to)
                && (!from.isEmpty() || piece.equals(other.piece));
    }
}
