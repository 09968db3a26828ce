package dev.benares.core.grading;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.grading.text.Statement;
import dev.benares.core.grading.text.Statements;
import dev.benares.core.grading.text.Template;
import dev.benares.core.grading.text.Templates;
import dev.benares.core.moves.BadInputException;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Grades a text. Its first statements are kept, to learn their templates and choose the list that is its answer; the
 * rest of a longer list is played as it comes.
 */
public abstract class Grader {
    private static final int MOST_KEPT = 1 << 14;

    private final List<Statement> kept = new ArrayList<>();
    private final Map<Template, Optional<Move.Form>> forms = new HashMap<>();
    private final Templates templates = new Templates(this::isName);
    private final List<String> notes = new ArrayList<>();
    private @Nullable Answer answer;
    private long passedOver;
    /** Beyond those kept: the first statement since the last move that is no move, and the first that is like one. */
    private @Nullable Statement gap;

    private @Nullable Statement stray;

    private record Answer(Play play, Set<Move.Form> forms, Doubts doubts, Statement.@Nullable Brackets list) {}

    protected Grader() {}

    /**
     * A grader serves once.
     *
     * @throws BadInputException quoting a line that cannot be read with certainty
     */
    public final Grade grade(Reader text) throws IOException {
        Statements.read(text, this::prepared, word -> !learnsNames() && isName(word), this::accept);
        if (answer == null && !choose()) {
            Grade none = play(List.of()).grade();
            if (!kept.isEmpty() && !none.solved()) {
                throw noMoves();
            }
            return none;
        }
        Grade grade = requireNonNull(answer).play().grade();
        Optional<Statement> doubt = grade.legal() && stray != null
                ? Optional.of(stray)
                : answer.doubts().about(grade);
        if (doubt.isPresent()) {
            throw unreadable(doubt.get());
        }
        if (passedOver > 0) {
            notes.add("Passed over " + passedOver + (passedOver == 1 ? " line" : " lines")
                    + " with no move of the list.");
        }
        return grade.with(notes);
    }

    /** Whether a word is a value that a move can have. */
    protected abstract boolean isName(String word);

    /** Null if its statements are no moves. */
    protected abstract Move.@Nullable Form formOf(Template template);

    /** A play that has yet to be given these moves. */
    protected abstract Play play(List<Move> moves);

    /** No solution is shorter. */
    protected abstract long fewest();

    /** How to write a move. */
    protected abstract String advice();

    protected String prepared(String line) {
        return line;
    }

    protected boolean learnsNames() {
        return false;
    }

    private void accept(Statement statement) {
        if (answer != null) {
            goOn(answer, statement);
        } else if (kept.add(statement) && kept.size() == MOST_KEPT && !choose()) {
            throw noMoves();
        }
    }

    /** Returns false if there is no move. */
    private boolean choose() {
        if (learnsNames()) {
            templates.learnNames(kept);
        }
        List<Template> ofEach = kept.stream().map(templates::add).toList();
        List<Move> all = new ArrayList<>();
        for (int i = 0; i < kept.size(); i++) {
            Statement statement = kept.get(i);
            forms.computeIfAbsent(ofEach.get(i), template -> Optional.ofNullable(formOf(template)))
                    .ifPresent(form -> all.addAll(form.read(statement)));
        }
        List<Move> strong = all.stream()
                .filter(move -> !move.statement().comment() && move.form().mark() != Move.Mark.WEAK)
                .toList();
        List<Move> moves = strong.isEmpty()
                ? all.stream().filter(move -> !move.statement().comment()).toList()
                : strong;
        if (moves.isEmpty()) {
            return false;
        }
        Candidates candidates = new Candidates(kept, moves, this::play, fewest());
        Candidates.Candidate chosen = candidates.answer();
        if (candidates.hasRivals(chosen)) {
            notes.add("Of several lists, the " + (chosen.complete() ? "last complete one" : "one that plays furthest")
                    + " was graded, from line " + chosen.moves().get(0).line() + ".");
        }
        passedOver = lines(kept, Statement::line) - lines(chosen.moves(), Move::line);
        Set<Move.Form> used = Collections.newSetFromMap(new IdentityHashMap<>());
        chosen.moves().forEach(move -> used.add(move.form()));
        Move last = chosen.moves().get(chosen.moves().size() - 1);
        answer = new Answer(
                chosen.play(),
                used,
                new Doubts(kept, templates, this::read, chosen),
                last.statement().list());
        return true;
    }

    private static <T> long lines(List<T> inOrder, ToLongFunction<T> line) {
        return IntStream.range(0, inOrder.size())
                .filter(i -> i == 0 || line.applyAsLong(inOrder.get(i)) != line.applyAsLong(inOrder.get(i - 1)))
                .count();
    }

    private List<Move> read(Statement statement) {
        Template template = templates.of(statement);
        Move.Form form = forms.containsKey(template) ? forms.get(template).orElse(null) : formOf(template);
        return form == null ? List.of() : form.read(statement);
    }

    private void goOn(Answer chosen, Statement statement) {
        if (statement.comment() || chosen.play().game().isOver()) {
            return;
        }
        List<Move> moves = read(statement);
        if (!moves.isEmpty()
                && chosen.forms().stream()
                        .anyMatch(form -> form.equals(moves.get(0).form()) || isShortRow(form, moves.get(0)))) {
            if (gap != null || !Objects.equals(statement.list(), chosen.list())) {
                throw unreadable(requireNonNullElse(gap, statement));
            }
            moves.forEach(chosen.play()::play);
        } else {
            Template template = templates.of(statement);
            gap = gap == null && chosen.doubts().isStrange(template, moves, false) ? statement : gap;
            stray = stray == null && chosen.doubts().isStrange(template, moves, true) ? statement : stray;
            passedOver++;
        }
    }

    /** Moves that are one value each run on in rows, of which the last may be shorter. */
    private static boolean isShortRow(Move.Form form, Move move) {
        return move.from().isEmpty()
                && Collections.indexOfSubList(
                                form.template().skeleton(), move.template().skeleton())
                        == 0;
    }

    private BadInputException noMoves() {
        return new BadInputException("No moves were found. " + kept.get(0).describe() + " is not one. " + advice());
    }

    private BadInputException unreadable(Statement statement) {
        return new BadInputException(statement.describe()
                + " cannot be read with certainty, and the grade depends on it. Mend it, or make it a comment with '# '. "
                + advice());
    }
}
