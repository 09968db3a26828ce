package dev.benares.core.grading;

import dev.benares.core.grading.text.Labels;
import dev.benares.core.grading.text.Statement;
import dev.benares.core.grading.text.Template;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads moves that name a piece, an action, or both: "ring 2 off", "1+2 on", "5 left". Bare values are a move each.
 *
 * @param piece the slot of the piece, or -1; likewise {@code action}
 */
public record ListForm(Template template, Move.Mark mark, int piece, int action) implements Move.Form {
    private static final int SHORT_ROW = 9;

    /** Null if the statements are no such moves. */
    public static @Nullable ListForm of(Template template) {
        List<Integer> numbers = template.numbers();
        List<Integer> actions = template.names();
        if (template.countsPieces() || (numbers.isEmpty() && actions.isEmpty())) {
            return null;
        }
        List<Integer> pieces =
                numbers.stream().filter(slot -> !isStep(template, slot)).toList();
        int values = template.size() - lengthOfLabel(template);
        if (actions.size() == values || (numbers.size() == values && (template.size() != 2 || pieces.size() == 2))) {
            return new ListForm(template, actions.isEmpty() ? Move.Mark.BARE : Move.Mark.MARKED, -1, -1);
        }
        return worded(template, pieces, actions);
    }

    private static boolean isStep(Template template, int slot) {
        boolean item = slot == 0 && template.rows().get(0).text().matches("\\W*[01][.)] .*");
        boolean counts = template.recurs() ? template.isCounter(slot) : item;
        return template.at(slot - 1).equals("step") || (template.size() > 1 && counts);
    }

    /** A row of values may follow a word or two, as in "Moves: R D R". */
    private static int lengthOfLabel(Template template) {
        int label = template.slots().get(0);
        boolean fits = label <= 2 && !template.recurs() && template.size() - label >= 2;
        return fits && template.rows().get(0).text().matches("[^:=]*[:=].*") ? label : 0;
    }

    private static @Nullable ListForm worded(Template template, List<Integer> pieces, List<Integer> actions) {
        Optional<Integer> labelled = template.numbers().stream()
                .filter(slot -> Labels.PIECES.contains(template.at(slot - 1)))
                .findFirst();
        int piece = labelled.orElse(pieces.isEmpty() ? -1 : pieces.get(pieces.size() - 1));
        int action = actions.isEmpty() ? -1 : actions.get(actions.size() - 1);
        if (labelled.isPresent() || action >= 0) {
            return actions.size() <= 2 ? new ListForm(template, Move.Mark.MARKED, piece, action) : null;
        }
        boolean fits = pieces.size() == 1 && template.recurs() && !template.isConstant(piece);
        return fits ? new ListForm(template, Move.Mark.BARE, piece, action) : null;
    }

    /** Short rows of numbers, one under another, may each be one thing: a cell, a position, or a row of a board. */
    @Override
    public boolean isCertain() {
        int width = template.numbers().size();
        boolean plain = piece < 0
                ? width < 2 || width > SHORT_ROW || template.rows().size() == 1
                : width <= (template.has("+") ? 3 : 2) && template.names().size() < 2;
        return Labels.PIECES.contains(template.at(piece - 1)) || (plain && template.hasOnlySmallNumbers());
    }

    /** A move's {@code to} is its action, and its {@code from} the other piece of a pair. */
    @Override
    public List<Move> read(Statement statement) {
        List<String> row = statement.tokens();
        if (piece < 0 && action < 0) {
            return template.valuesOf(statement).stream()
                    .map(token -> Statement.isNumber(token)
                            ? new Move(statement, this, "", "", token)
                            : new Move(statement, this, "", token, ""))
                    .toList();
        }
        int other = template.at(piece - 1).equals("+")
                ? piece - 2
                : template.at(piece + 1).equals("+") ? piece + 2 : -1;
        String pair = piece >= 0 && template.at(other).equals(Template.NUMBER) ? row.get(other) : "";
        return List.of(
                new Move(statement, this, pair, action < 0 ? "" : row.get(action), piece < 0 ? "" : row.get(piece)));
    }
}
