package dev.benares.core.grading;

import dev.benares.core.grading.text.Labels;
import dev.benares.core.grading.text.Statement;
import dev.benares.core.grading.text.Template;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the statement, if there is one, that could change a list's grade by being read otherwise. */
final class Certainty {
    private static final int FEW = 4;

    /** A number that is set off as a step's is, and follows no word for a piece or a peg. */
    private static final Pattern STEP =
            Pattern.compile("(?i)(?<![^\\s|*])(?<!(?:dis[kc]|ring|tile|peg|rod|to|>|→|\\d,) )"
                    + "(\\d++)(?=[.):]\\**\\s+\\S| +\\w ?[-=]*[>→])");

    private static final Pattern OTHER_LABEL =
            Pattern.compile("(?i)(?!\\W*tile|.*(?:move|slid|solution|answer|sequence|path|plan|step))\\P{N}*\\p{L}");

    private final Reading reading;
    private final Listing answer;
    private final List<Move> list;
    private final Move first;
    private final Format format;
    private final boolean interleaved;
    private final boolean lone;

    Certainty(Reading reading, Listing answer) {
        this.reading = reading;
        this.answer = answer;
        this.list = answer.moves();
        this.first = answer.first();
        this.format = new Format(Collections.max(
                list, Comparator.comparingInt(move -> move.template().rows().size())));
        this.interleaved = answer.isInterleaved();
        this.lone = first.index() == answer.last().index();
    }

    Optional<Statement> doubt(Grade grade, List<Statement> statements, List<Listing> lists) {
        Move last = list.get((int) Math.min(list.size() - 1, grade.measured()));
        boolean failsInDoubt = !grade.solved() && (isOutOfStep() || mayBeNoMove(last, grade, statements.size()));
        if (isPatched() || mayBeASet() || failsInDoubt) {
            return Optional.of(last.statement());
        }
        int next = 0;
        for (Statement statement : statements) {
            while (next < list.size() && list.get(next).index() < statement.index()) {
                next++;
            }
            boolean own = next < list.size() && list.get(next).index() == statement.index();
            boolean repeated =
                    statement.index() <= last.index() && !Collections.disjoint(statement.tokens(), Labels.REPEATS);
            if (!statement.comment() && (own ? repeated : couldMatter(statement, next, grade, last))) {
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
        Move last = answer.last();
        return list.size() > 1
                && (answer.endsInASentence()
                        ? !Objects.equals(first.list(), last.list())
                        : !last.template().equals(format.example().template())
                                && last.index() > list.get(list.size() - 2).index() + 1);
    }

    /** Whether the list is one row of different numbers, after words that do not call them moves: "Misplaced: 7 8". */
    private boolean mayBeASet() {
        boolean bare = lone && first.mark() == Move.Mark.BARE;
        boolean labelled = bare && OTHER_LABEL.matcher(first.statement().text()).lookingAt();
        return labelled && list.stream().map(Move::key).distinct().count() == list.size();
    }

    /** Whether step numbers do not rise, as in two columns. Numbers that often repeat are those of pieces. */
    private boolean isOutOfStep() {
        List<Long> steps = list.stream()
                .map(move -> move.statement().text())
                .distinct()
                .flatMap(line -> STEP.matcher(line).results())
                .map(step -> Statement.number(step.group(1)))
                .toList();
        List<Long> rising = steps.stream().sorted().distinct().toList();
        return steps.size() > 2 && !steps.equals(rising) && 4 * rising.size() > 3 * steps.size();
    }

    /** Whether the move at which the list fails could be prose, or the start of a second printing of the list. */
    private boolean mayBeNoMove(Move last, Grade grade, int statements) {
        boolean amongProse =
                statements > list.size() + (last.template().words().size() > FEW ? 0 : FEW) && last.list() == null;
        boolean printedAgain = interleaved
                && !grade.legal()
                && answer.play().game().isAtGoal()
                && last.key().equals(first.key());
        return !last.form().isCertain() || printedAgain || (amongProse && list.size() < Template.RECURRING);
    }

    /** A list that solves may follow drafts. No other list is certain beside one that could be meant and plays otherwise. */
    private boolean isRival(Listing other, Grade grade) {
        Move start = other.first();
        if (start.index() <= answer.last().index()
                && (grade.solved() || other.last().index() >= first.index())) {
            // A stretch of a failing list may be a new start.
            return !grade.solved()
                    && !interleaved
                    && start.index() > first.index()
                    && other.standsAlone()
                    && (start.key().equals(first.key()) || !Objects.equals(start.list(), first.list()));
        }
        return other.standsAlone()
                && !other.playsLike(answer)
                && (other.played() >= 2
                        || start.mark().compareTo(format.example().mark()) >= 0);
    }

    /** {@code next} is the place in the list that the statement stands before, and {@code last} the last move that was played. */
    private boolean couldMatter(Statement statement, int next, Grade grade, Move last) {
        Statement.Brackets brackets = first.list();
        boolean inside = next > 0 && next < list.size();
        Template template = reading.templateOf(statement);
        if (!inside && brackets != null && brackets.isClosed() && !brackets.equals(statement.list())) {
            return false;
        } else if (around(next).anyMatch(own -> isMoreOf(own, statement))) {
            return true;
        } else if (inside && !grade.solved() && !interleaved) {
            // After an illegal move, words may announce a new list, unless the moves' numbers run on.
            boolean worded = template.words().stream().anyMatch(word -> word.length() > 1);
            return statement.index() < last.index()
                    || grade.legal()
                    || (worded && !last.template().isNumbered());
        }
        return (!grade.solved() && hasAClaim(statement, grade)) || couldBeAMove(statement, next, grade, last);
    }

    /** A failing list may lack an end move because a remark follows it; or be one statement, and no better than another. */
    private boolean hasAClaim(Statement statement, Grade grade) {
        Template template = reading.templateOf(statement);
        long end = answer.last().index();
        boolean adjoins = statement.index() == first.index() - 1 || (grade.legal() && statement.index() == end + 1);
        boolean bareBesideOne = lone && template.words().isEmpty();
        return (adjoins && format.begins(template))
                || (bareBesideOne && !reading.movesOf(statement).isEmpty());
    }

    private boolean couldBeAMove(Statement statement, int next, Grade grade, Move last) {
        List<Move> read = reading.movesOf(statement);
        boolean near = statement.index() >= first.index() - 1
                && statement.index() <= answer.last().index() + 1;
        if (read.isEmpty()) {
            return near && (grade.legal() || statement.index() < last.index()) && isSpoiltEntry(statement, grade);
        }
        return next > 0 ? isStray(read.get(0), next, near, grade) : near && !grade.solved() && couldJoin(read);
    }

    private boolean couldJoin(List<Move> read) {
        return !read.isEmpty() && format.admits(read.get(0)) && !answer.play().sumsUp(read.get(0));
    }

    /** The moves on either side of a place in the list. */
    private Stream<Move> around(int next) {
        return list.subList(Math.max(0, next - 1), Math.min(list.size(), next + 1)).stream();
    }

    /** Whether a row of values touches a move. The list may then be part of something else, such as a drawn board. */
    private boolean isMoreOf(Move own, Statement statement) {
        Template template = reading.templateOf(statement);
        List<Move> read = reading.movesOf(statement);
        boolean nextLine = Math.abs(own.line() - statement.line()) <= 1;
        boolean count = statement.tokens().equals(List.of(Integer.toString(list.size())));
        boolean row = template.numbers().size() > 1 && template.names().isEmpty() && own.mark() != Move.Mark.MARKED;
        boolean alike = nextLine || Math.abs(template.size() - own.template().size()) <= 1;
        return !(interleaved && answer.solves())
                && own.statement().setting().equals(statement.setting())
                && touches(own, statement, template)
                && template.hasOnlySmallNumbers()
                && read.stream().noneMatch(answer.play()::sumsUp)
                && ((row && alike) || (nextLine && couldJoin(read) && !count));
    }

    /** Each row of a drawing may have a label of its own, so beside a lone row any values side by side count. */
    private boolean touches(Move own, Statement statement, Template template) {
        long apart = Math.abs(own.index() - statement.index());
        boolean drawn = lone && template.numbers().stream().anyMatch(at -> template.isSlot(at + 1));
        return drawn ? apart <= 2 : apart == 1 && own.template().words().containsAll(template.words());
    }

    /** Whether a statement that reads as no move looks like an entry of the list all the same. */
    private boolean isSpoiltEntry(Statement statement, Grade grade) {
        Template template = reading.templateOf(statement);
        boolean entry = first.list() != null
                && first.list().equals(statement.list())
                && statement.tokens().size() > 1
                && statement.setting().equals(first.statement().setting());
        return !(interleaved && template.recurs() && !template.has(Statement.TO))
                && (format.isSpoilt(template, !grade.solved()) || (entry && !interleaved));
    }

    private boolean isStray(Move move, int next, boolean near, Grade grade) {
        boolean summary = next == list.size() && answer.play().sumsUp(move);
        if (summary || move.template().equals(format.example().template())) {
            return !summary;
        }
        boolean echo = around(next).anyMatch(own -> own.key().equals(move.key()));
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
        boolean spoilt = read.isEmpty() && format.isSpoilt(reading.templateOf(statement), false);
        return !(interleaved && read.stream().noneMatch(format::admits)) && (!atTheEnd || spoilt || couldJoin(read));
    }
}
