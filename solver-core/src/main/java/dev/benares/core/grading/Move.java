package dev.benares.core.grading;

import dev.benares.core.grading.text.Statement;
import dev.benares.core.grading.text.Template;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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

        /** Whether it is known what each value means. A failing grade needs that. */
        boolean isCertain();

        List<Move> read(Statement statement);
    }

    public Template template() {
        return form.template();
    }

    Statement.@Nullable Brackets list() {
        return statement.list();
    }

    long index() {
        return statement.index();
    }

    public long line() {
        return statement.line();
    }

    Mark mark() {
        return form.mark();
    }

    /** Equal for moves that say the same. */
    String key() {
        return (from + " " + to + " " + (from.isEmpty() ? piece : "")).toLowerCase(Locale.ROOT);
    }

    /** Whether something stands between the two: a statement, a bracket, or more empty lines than are usual. */
    boolean isApartFrom(Move before, long usualLines) {
        return index() > before.index() + 1
                || !Objects.equals(list(), before.list())
                || (list() == null && line() - before.line() > Math.max(1, usualLines));
    }
}
