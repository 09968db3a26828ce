package dev.benares.core.grading;

import dev.benares.core.grading.text.Labels;
import dev.benares.core.grading.text.Statement;
import dev.benares.core.grading.text.Template;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads moves that name a piece, an action, or both: "ring 2 off", "1+2 on", "5 left". Bare values are a move each.
 *
 * @param piece the slot of the piece, or -1; likewise {@code action}
 */
public record ListForm(Template template, Move.Mark mark, int piece, int action) implements Move.Form {
    /** Null if the statements are no such moves. */
    public static @Nullable ListForm of(Template template) {
        List<Integer> numbers = template.slots(Template.NUMBER);
        List<Integer> actions = template.slots(Template.NAME);
        int size = template.skeleton().size();
        if (template.countsPieces() || (numbers.isEmpty() && actions.isEmpty())) {
            return null;
        }
        List<Integer> pieces = numbers.stream()
                .filter(slot -> !template.at(slot - 1).equals("step")
                        && !(template.recurs() && template.isCounter(slot) && size > 1))
                .toList();
        int values = size - lengthOfLabel(template);
        if (actions.size() == values || (numbers.size() == values && (size != 2 || pieces.size() == 2))) {
            return new ListForm(template, actions.isEmpty() ? Move.Mark.BARE : Move.Mark.MARKED, -1, -1);
        }
        return worded(template, pieces, actions);
    }

    /** A row of values may follow a word or two, as in "Moves: R D R". */
    private static int lengthOfLabel(Template template) {
        int size = template.skeleton().size();
        int label = (int)
                IntStream.range(0, size).takeWhile(i -> !template.isSlot(i)).count();
        return label <= 2
                        && !template.recurs()
                        && size - label >= 2
                        && template.rows().get(0).text().matches("[^:=]*[:=].*")
                ? label
                : 0;
    }

    private static @Nullable ListForm worded(Template template, List<Integer> pieces, List<Integer> actions) {
        Optional<Integer> labelled = template.slots(Template.NUMBER).stream()
                .filter(slot -> Labels.PIECES.contains(template.at(slot - 1)))
                .findFirst();
        int piece = labelled.orElse(pieces.isEmpty() ? -1 : pieces.get(pieces.size() - 1));
        boolean marked = labelled.isPresent() || !actions.isEmpty();
        boolean fits = marked
                ? actions.size() <= 2
                : piece >= 0 && pieces.size() == 1 && template.recurs() && !template.isConstant(piece);
        return fits
                ? new ListForm(
                        template,
                        marked ? Move.Mark.MARKED : Move.Mark.BARE,
                        piece,
                        actions.isEmpty() ? -1 : actions.get(actions.size() - 1))
                : null;
    }

    @Override
    public boolean isCertain() {
        return piece < 0
                || Labels.PIECES.contains(template.at(piece - 1))
                || template.slots(Template.NUMBER).size()
                        <= (template.skeleton().contains("+") ? 3 : 2);
    }

    /** A move's {@code to} is its action, and its {@code from} the other piece of a pair. */
    @Override
    public List<Move> read(Statement statement) {
        List<String> row = statement.tokens();
        if (piece < 0 && action < 0) {
            return row.stream()
                    .skip(IntStream.range(0, row.size())
                            .takeWhile(i -> !template.isSlot(i))
                            .count())
                    .map(token -> Statement.isNumber(token)
                            ? new Move(statement, this, "", "", token)
                            : new Move(statement, this, "", token, ""))
                    .toList();
        }
        int other = template.at(piece - 1).equals("+")
                ? piece - 2
                : template.at(piece + 1).equals("+") ? piece + 2 : -1;
        return List.of(new Move(
                statement,
                this,
                piece >= 0 && template.at(other).equals(Template.NUMBER) ? row.get(other) : "",
                action < 0 ? "" : row.get(action),
                piece < 0 ? "" : row.get(piece)));
    }
}
