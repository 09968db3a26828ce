package dev.benares.core.grading;

import dev.benares.core.grading.text.Statement;
import dev.benares.core.grading.text.Template;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Finds the statement, if there is one, that could change a list's grade by being read otherwise. */
final class Certainty {
    private static final int FEW = 4;

    private final Reading reading;
    private final Listing answer;
    private final List<Move> list;
    private final Format format;
    private final boolean interleaved;

    Certainty(Reading reading, Listing answer) {
        this.reading = reading;
        this.answer = answer;
        this.list = answer.moves();
        this.format = new Format(Collections.max(
                list, Comparator.comparingInt(move -> move.template().rows().size())));
        this.interleaved = answer.isInterleaved();
    }

    Optional<Statement> doubt(Grade grade, List<Statement> statements, List<Listing> lists) {
        Move last = list.get((int) Math.min(list.size() - 1, grade.measured()));
        if (isPatched() || (!grade.solved() && mayBeNoMove(last, grade, statements.size()))) {
            return Optional.of(last.statement());
        }
        int next = 0;
        for (Statement statement : statements) {
            while (next < list.size() && list.get(next).index() < statement.index()) {
                next++;
            }
            boolean own = next < list.size() && list.get(next).index() == statement.index();
            if (!own && !statement.comment() && couldMatter(statement, next, grade, last)) {
                return Optional.of(statement);
            }
        }
        return lists.stream()
                .filter(other -> isRival(other, grade))
                .map(other -> other.first().statement())
                .findFirst();
    }

    /** Whether the list ends in a remark, which may only quote the moves that an unfinished list lacks. */
    private boolean isPatched() {
        return list.size() > 1
                && (answer.endsInASentence()
                        ? !Objects.equals(
                                answer.first().statement().list(),
                                answer.last().statement().list())
                        : !answer.last().template().equals(format.example().template())
                                && answer.last().index()
                                        > list.get(list.size() - 2).index() + 1);
    }

    /** Whether the move at which the list fails could be prose, or the start of a second printing of the list. */
    private boolean mayBeNoMove(Move last, Grade grade, int statements) {
        boolean amongProse = statements > list.size() + (last.template().words().size() > FEW ? 0 : FEW)
                && last.statement().list() == null;
        boolean printedAgain = interleaved
                && !grade.legal()
                && answer.play().game().isAtGoal()
                && last.key().equals(answer.first().key());
        return !last.form().isCertain() || printedAgain || (amongProse && list.size() < Template.RECURRING);
    }

    /** A list that solves may follow drafts. No other list is certain beside one that could be meant and plays otherwise. */
    private boolean isRival(Listing other, Grade grade) {
        boolean later = other.first().index() > answer.last().index();
        boolean apart = later
                || (!grade.solved() && other.last().index() < answer.first().index());
        boolean plays = other.played() >= 2;
        if (!apart) {
            // A stretch of a failing list may be a new start.
            return !grade.solved()
                    && !interleaved
                    && other.first().index() > answer.first().index()
                    && other.standsAlone()
                    && (other.first().key().equals(answer.first().key())
                            || !Objects.equals(
                                    other.first().statement().list(),
                                    answer.first().statement().list()));
        }
        return other.standsAlone()
                && !other.playsLike(answer)
                && (plays || other.first().mark().compareTo(format.example().mark()) >= 0);
    }

    /** {@code next} is the place in the list that the statement stands before, and {@code last} the last move that was played. */
    private boolean couldMatter(Statement statement, int next, Grade grade, Move last) {
        Statement.Brackets brackets = answer.first().statement().list();
        boolean inside = next > 0 && next < list.size();
        Template template = reading.templateOf(statement);
        if (!inside && brackets != null && brackets.isClosed() && !brackets.equals(statement.list())) {
            return false;
        } else if (inside && !grade.solved() && !interleaved) {
            // After an illegal move, words may announce a new list, unless the moves' numbers run on.
            return statement.index() < last.index()
                    || grade.legal()
                    || (!template.words().stream().allMatch(word -> word.length() == 1)
                            && !last.template().isNumbered());
        }
        return isMoveWithRemark(statement, grade) || couldBeAMove(statement, next, grade, last);
    }

    /** Whether a failing list may lack its first or its last move only because a remark follows that move. */
    private boolean isMoveWithRemark(Statement statement, Grade grade) {
        boolean adjoins = statement.index() == answer.first().index() - 1
                || (grade.legal() && statement.index() == answer.last().index() + 1);
        return adjoins && !grade.solved() && format.begins(reading.templateOf(statement));
    }

    private boolean couldBeAMove(Statement statement, int next, Grade grade, Move last) {
        List<Move> read = reading.movesOf(statement);
        boolean near = (next > 0 && next < list.size())
                || statement.index() == answer.first().index() - 1
                || statement.index() == answer.last().index() + 1;
        if (read.isEmpty()) {
            return near && (grade.legal() || statement.index() < last.index()) && isSpoiltEntry(statement, grade);
        }
        return next > 0
                ? isStray(read.get(0), next, near, grade)
                : near
                        && !grade.solved()
                        && format.admits(read.get(0))
                        && !answer.play().sumsUp(read.get(0));
    }

    /** Whether a statement that reads as no move looks like an entry of the list all the same. */
    private boolean isSpoiltEntry(Statement statement, Grade grade) {
        Statement first = answer.first().statement();
        Template template = reading.templateOf(statement);
        boolean entry = first.list() != null
                && first.list().equals(statement.list())
                && statement.tokens().size() > 1
                && statement.setting().equals(first.setting());
        return !(interleaved && template.recurs() && !template.skeleton().contains(Statement.TO))
                && (format.isSpoilt(template, !grade.solved()) || (entry && !interleaved));
    }

    private boolean isStray(Move move, int next, boolean near, Grade grade) {
        boolean summary = next == list.size() && answer.play().sumsUp(move);
        if (summary || move.template().equals(format.example().template())) {
            return !summary;
        }
        boolean echo = list.subList(next - 1, Math.min(list.size(), next + 1)).stream()
                .anyMatch(own -> own.key().equals(move.key()));
        boolean companion = interleaved && move.template().recurs() && grade.solved();
        return !echo
                && !companion
                && (grade.solved()
                        ? near && format.admits(move)
                        : format.admits(move) || (grade.legal() && move.mark() == Move.Mark.MARKED));
    }

    /** For a statement beyond those that were kept, which is no move of the list. */
    boolean isStrange(Statement statement, boolean atTheEnd) {
        List<Move> read = reading.movesOf(statement);
        return !(interleaved && read.stream().noneMatch(format::admits))
                && (!atTheEnd
                        || (read.isEmpty()
                                ? format.isSpoilt(reading.templateOf(statement), false)
                                : format.admits(read.get(0)) && !answer.play().sumsUp(read.get(0))));
    }
}
