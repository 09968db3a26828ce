package dev.benares.core.grading;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.grading.text.MovePattern;
import dev.benares.core.grading.text.Statement;
import dev.benares.core.grading.text.Statements;
import dev.benares.core.grading.text.Template;
import dev.benares.core.grading.text.Templates;
import dev.benares.core.moves.BadInputException;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One text, read as moves. Its first statements are kept, to learn their formats and choose the list; the rest of a longer list is
 * played as it comes.
 */
final class Reading {
    private static final int MOST_KEPT = 1 << 14;

    private final Grader grader;
    private final boolean patterned;
    private final Templates templates;
    private final List<Statement> kept = new ArrayList<>();
    private final Map<Template, Optional<Move.Form>> forms = new HashMap<>();
    private List<Move> moves = List.of();
    private @Nullable Chosen chosen;

    /** Beyond those kept: the first statement since the last move that is no move, and the first that leaves the grade open. */
    private @Nullable Statement gap;

    private @Nullable Statement stray;

    private record Chosen(Listing answer, List<Listing> all, Certainty certainty) {}

    Reading(Grader grader, @Nullable MovePattern pattern, Reader text) throws IOException {
        this.grader = grader;
        this.patterned = pattern != null;
        this.templates = new Templates(patterned && grader.learnsNames() ? MovePattern::isValue : grader::isName);
        Statements.read(
                text, pattern, grader::prepared, word -> !grader.learnsNames() && grader.isName(word), this::accept);
        if (kept.size() < MOST_KEPT) {
            choose();
        }
    }

    private void accept(Statement statement) {
        if (kept.size() < MOST_KEPT) {
            if (kept.add(statement) && kept.size() == MOST_KEPT) {
                choose();
            }
        } else if (chosen != null
                && !statement.comment()
                && !chosen.answer().play().game().isOver()) {
            goOn(chosen, statement);
        }
    }

    private void choose() {
        if (grader.learnsNames()) {
            templates.learnNames(kept);
        }
        kept.stream().map(templates::add).toList().forEach(template -> forms.computeIfAbsent(template, this::formOf));
        List<Statement> said =
                kept.stream().filter(statement -> !statement.comment()).toList();
        List<Move> all = said.stream().map(this::movesOf).flatMap(List::stream).toList();
        boolean strong = all.stream().anyMatch(move -> move.mark() != Move.Mark.WEAK);
        moves = all.stream()
                .filter(move -> !strong || move.mark() != Move.Mark.WEAK)
                .toList();
        if (!moves.isEmpty()) {
            Listings lists = new Listings(moves, said.size(), grader);
            chosen = new Chosen(lists.answer(), lists.all(), new Certainty(this, lists.answer()));
        }
    }

    private Optional<Move.Form> formOf(Template template) {
        return !patterned || template.rows().get(0).setting().equals(Statement.MATCHED)
                ? Optional.ofNullable(grader.formOf(template))
                : Optional.empty();
    }

    Template templateOf(Statement statement) {
        return templates.of(statement);
    }

    List<Move> movesOf(Statement statement) {
        Template template = templates.of(statement);
        return (forms.containsKey(template) ? requireNonNull(forms.get(template)) : formOf(template))
                .map(form -> form.read(statement))
                .orElse(List.of());
    }

    private void goOn(Chosen list, Statement statement) {
        List<Move> read = movesOf(statement);
        Move last = list.answer().last();
        // Moves that are one value each run on in rows, of which the last may be shorter.
        boolean shorterRow = last.from().isEmpty() && last.template().startsWith(templateOf(statement));
        if (!read.isEmpty() && (read.get(0).form().equals(last.form()) || shorterRow)) {
            if (gap != null || !Objects.equals(statement.list(), last.list())) {
                throw unreadable(requireNonNullElse(gap, statement));
            }
            read.forEach(list.answer().play()::play);
        } else {
            gap = gap == null && list.certainty().isStrange(statement, false) ? statement : gap;
            stray = stray == null && list.certainty().isStrange(statement, true) ? statement : stray;
        }
    }

    /** The list that would be graded. */
    Optional<Listing> answer() {
        return Optional.ofNullable(chosen).map(Chosen::answer);
    }

    /** Whether its moves are one list that solves, and no other numbers stand in a row. */
    boolean isOneSolution() {
        return answer().filter(list -> list.solves() && list.moves().size() == moves.size())
                        .isPresent()
                && forms.entrySet().stream()
                        .allMatch(form -> form.getValue().isPresent()
                                || form.getKey().numbers().size() < 2);
    }

    long played() {
        return answer().map(Listing::played).orElse(0L);
    }

    boolean isNothingButMoves() {
        // A sentence that names two pegs is no list.
        boolean listed = moves.stream().anyMatch(move -> move.template().words().size() <= 3)
                || moves.stream().map(Move::key).distinct().count() > 1;
        return listed
                && kept.stream()
                        .noneMatch(line -> !line.comment() && movesOf(line).isEmpty());
    }

    /** A line that is likely to be a move. */
    String typicalLine() {
        Comparator<Statement> usual =
                Comparator.comparingInt(line -> templateOf(line).rows().size());
        return kept.stream().limit(100).max(usual).map(Statement::text).orElse("");
    }

    /** Throws {@link BadInputException}, quoting a line, unless the grade is certain. */
    Grade grade() {
        // What comes after an illegal move does not matter.
        long end = answer().filter(list -> list.play().game().isOver())
                .flatMap(list -> list.moves().stream().skip(list.played()).findFirst())
                .map(Move::index)
                .orElse(Long.MAX_VALUE);
        for (Statement statement : kept) {
            if (statement.index() < end && statement.tokens().contains(Positions.JUMP)) {
                throw new BadInputException(
                        "Line " + statement.line()
                                + " has a position that is spoilt, or is not one move from the one before. List each position from the start.");
            }
        }
        if (chosen == null) {
            Grade none = grader.play(List.of()).grade();
            if (!kept.isEmpty() && !none.solved()) {
                throw new BadInputException(
                        "No moves were found. " + kept.get(0).describe() + " is not one.");
            }
            return none;
        }
        Listing answer = chosen.answer();
        Grade grade = answer.play().grade();
        Statement doubt = grade.legal() && stray != null
                ? stray
                : chosen.certainty().doubt(grade, kept, chosen.all()).orElse(null);
        if (doubt != null) {
            throw unreadable(doubt);
        } else if (!grade.solved() && !patterned && new OtherReadings(grader, answer).anyPlaysBetter()) {
            throw new BadInputException(answer.first().statement().describe()
                    + " begins a list that fails as it is read, but plays better if its values mean something else.");
        }
        long passed = kept.stream().mapToLong(Statement::line).distinct().count()
                - answer.moves().stream().mapToLong(Move::line).distinct().count();
        String note = " with no move of the list, which begins on line "
                + answer.first().line() + ".";
        return passed == 0 ? grade : grade.with("Passed over " + passed + (passed == 1 ? " line" : " lines") + note);
    }

    private static BadInputException unreadable(Statement statement) {
        return new BadInputException(
                statement.describe()
                        + " cannot be read with certainty, and the grade depends on it. Mend it, or make it a comment with '# '.");
    }
}
