package dev.benares.core.grading;

import dev.benares.core.grading.text.Statement;
import dev.benares.core.grading.text.Template;
import dev.benares.core.grading.text.Templates;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds the statement, if there is one, that could change a list's grade by being read otherwise. */
final class Doubts {
    private static final int FEW = 4;

    private final List<Statement> statements;
    private final Templates templates;
    private final Function<Statement, List<Move>> reader;
    private final List<Move> list;
    private final Play play;
    private final Kinship kin;
    /** Whether most of its moves have something after them, as where a program prints each position. */
    private final boolean chatty;

    Doubts(
            List<Statement> statements,
            Templates templates,
            Function<Statement, List<Move>> reader,
            Candidates.Candidate answer) {
        this.statements = statements;
        this.templates = templates;
        this.reader = reader;
        this.list = answer.moves();
        this.play = answer.play();
        this.kin = new Kinship(list.stream()
                .max(Comparator.comparingInt(move -> move.template().rows().size()))
                .orElseThrow());
        long gaps = IntStream.range(1, list.size())
                .filter(i -> list.get(i).index() > list.get(i - 1).index() + 1)
                .count();
        this.chatty = gaps >= 2 && 2 * gaps >= list.size();
    }

    Optional<Statement> about(Grade grade) {
        List<Move> seen = list.subList(0, (int) Math.min(list.size(), grade.measured() + 1));
        Move last = seen.get(seen.size() - 1);
        if (list.size() == statements.size() && list.get(0).template().rows().size() == list.size()) {
            return Optional.empty();
        } else if (!grade.solved() && isShaky(last)) {
            return Optional.of(last.statement());
        }
        if (chatty
                && !grade.legal()
                && play.game().isAtGoal()
                && last.repeats(list.get(0))
                && list.size() > seen.size()) {
            // The solution may be printed a second time.
            return Optional.of(last.statement());
        }
        return amongTheOthers(grade, last);
    }

    private Optional<Statement> amongTheOthers(Grade grade, Move last) {
        int next = 0;
        for (Statement statement : statements) {
            while (next < list.size() && list.get(next).index() < statement.index()) {
                next++;
            }
            boolean own = next < list.size() && list.get(next).index() == statement.index();
            boolean counts =
                    statement.index() >= list.get(0).index() - 1 && (grade.legal() || statement.index() < last.index());
            if (!own && counts && !statement.comment() && troubles(statement, next, grade)) {
                return Optional.of(statement);
            }
        }
        return Optional.empty();
    }

    /** A failure is not laid at the door of a line or two of prose. */
    private boolean isShaky(Move last) {
        boolean among =
                statements.size() > list.size() + FEW && last.statement().list() == null;
        boolean wordy = last.template().words().size() > FEW && statements.size() > list.size();
        return (among || wordy) && list.size() < Template.RECURRING;
    }

    /** {@code next} is the place in the list that the statement stands before. */
    private boolean troubles(Statement statement, int next, Grade grade) {
        Statement.Brackets brackets = list.get(0).statement().list();
        boolean inside = next > 0 && next < list.size();
        if (brackets != null && !inside && !brackets.equals(statement.list()) && brackets.isClosed()) {
            return false;
        } else if (inside && !grade.solved() && !chatty) {
            return true;
        }
        List<Move> read = reader.apply(statement);
        boolean near =
                next < list.size() || statement.index() == list.get(next - 1).index() + 1;
        if (read.isEmpty()) {
            return near && isSpoilt(statement, grade);
        }
        return next > 0 && isStray(read.get(0), next, near, grade);
    }

    private boolean isSpoilt(Statement statement, Grade grade) {
        Template template = templates.of(statement);
        Statement first = list.get(0).statement();
        boolean entry = first.list() != null
                && first.list().equals(statement.list())
                && statement.tokens().size() > 1
                && statement.setting().equals(first.setting());
        return !(chatty && template.recurs()) && (kin.isSpoilt(template, !grade.solved()) || (entry && !chatty));
    }

    private boolean isStray(Move move, int next, boolean near, Grade grade) {
        if (move.template().equals(kin.main().template())) {
            return next < list.size() || !play.sumsUp(move);
        }
        boolean echo = move.repeats(list.get(next - 1)) || (next < list.size() && move.repeats(list.get(next)));
        boolean summary = next == list.size() && play.sumsUp(move);
        boolean companion = chatty && move.template().recurs() && grade.solved();
        return !echo
                && !summary
                && !companion
                && (grade.solved()
                        ? near && kin.isPlain(move)
                        : move.form().mark() == Move.Mark.MARKED || kin.isPlain(move));
    }

    /** For a statement beyond those that were kept, which is no move of the list. */
    boolean isStrange(Template template, List<Move> read, boolean atTheEnd) {
        if (chatty && read.stream().noneMatch(kin::isPlain)) {
            return false;
        }
        return !atTheEnd
                || (read.isEmpty()
                        ? kin.isSpoilt(template, false)
                        : kin.isPlain(read.get(0)) && !play.sumsUp(read.get(0)));
    }
}
