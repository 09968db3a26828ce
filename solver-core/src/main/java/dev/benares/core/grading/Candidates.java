package dev.benares.core.grading;

import static java.util.Objects.requireNonNull;

import dev.benares.core.grading.text.Statement;
import dev.benares.core.grading.text.Template;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lists of moves that a text could be meant to give, and which of them is its answer. */
final class Candidates {
    private static final int MOST_TEMPLATES = 4;
    private static final int MOST_LISTS = 6;

    private final List<Statement> statements;
    private final List<Move> moves;
    private final Function<List<Move>, Play> plays;
    private final long fewest;
    private final List<Candidate> tried = new ArrayList<>();

    /** A complete list is one that solves, is closed by its bracket, or has enough moves to solve. */
    record Candidate(List<Move> moves, Play play, boolean solved, boolean complete) {
        long first() {
            return moves.get(0).index();
        }

        /** The statement of the last move that was looked at. */
        long last() {
            return moves.get((int) Math.min(moves.size() - 1, play.game().played()))
                    .index();
        }
    }

    /** There must be a move. A solution has {@code fewest} at least. */
    Candidates(List<Statement> statements, List<Move> moves, Function<List<Move>, Play> plays, long fewest) {
        this.statements = statements;
        this.moves = moves;
        this.plays = plays;
        this.fewest = fewest;
        List<List<Move>> byTemplate = grouped(moves, Move::template).stream()
                .sorted(Comparator.<List<Move>>comparingInt(some -> -some.size())
                        .thenComparing(some -> some.get(0).form().mark(), Comparator.reverseOrder())
                        .thenComparingInt(some -> some.get(0).template().words().size()))
                .limit(MOST_TEMPLATES)
                .toList();
        byTemplate.forEach(this::addWithParts);
        List<Move> most = byTemplate.get(0);
        if (most.size() > 2 && most.get(0).form().mark() == Move.Mark.BARE) {
            // A position may look just like a move.
            Play judge = plays.apply(List.of());
            List<Move> trimmed = most.subList(
                    judge.sumsUp(most.get(0)) ? 1 : 0, most.size() - (judge.sumsUp(most.get(most.size() - 1)) ? 1 : 0));
            if (trimmed.size() < most.size()) {
                add(trimmed, true);
            }
        }
        if (byTemplate.size() > 1) {
            Kinship kin = new Kinship(most.get(0));
            byTemplate.forEach(this::addAfterPrompt);
            List<Move> sure = moves.stream().filter(kin::isSure).toList();
            if (!sure.isEmpty()) {
                Move last = sure.get(sure.size() - 1);
                boolean summary = sure.size() > 1
                        && !last.template().recurs()
                        && played(sure).play().sumsUp(last);
                addWithParts(summary ? sure.subList(0, sure.size() - 1) : sure);
                add(sure, true);
                add(sure.subList(Math.min(1, sure.size() - 1), sure.size()), true);
            }
            add(
                    moves.stream()
                            .filter(move ->
                                    move.form().mark() == most.get(0).form().mark())
                            .toList(),
                    true);
        }
    }

    private static <K> List<List<Move>> grouped(List<Move> moves, Function<Move, K> key) {
        return List.copyOf(moves.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    /** A prompt may share its line with the first move. */
    private void addAfterPrompt(List<Move> series) {
        Kinship kin = new Kinship(series.get(0));
        lastOf(moves.stream()
                        .filter(move -> move.index() < series.get(0).index()
                                && move.statement().list() == null
                                && kin.followsAPrompt(move))
                        .toList())
                .forEach(first ->
                        add(Stream.concat(Stream.of(first), series.stream()).toList(), false));
    }

    private void addWithParts(List<Move> series) {
        List<List<Move>> bracketed = grouped(
                series.stream().filter(move -> move.statement().list() != null).toList(),
                move -> requireNonNull(move.statement().list()));
        add(series, bracketed.size() > 1);
        if (bracketed.size() > 1 || (bracketed.size() == 1 && bracketed.get(0).size() < series.size())) {
            lastOf(bracketed).forEach(list -> add(list, false));
        }
        List<Integer> starts = IntStream.range(0, bracketed.isEmpty() ? series.size() : 0)
                .filter(i -> i == 0 || series.get(i).index() > series.get(i - 1).index() + 1)
                .boxed()
                .toList();
        for (int run = Math.max(0, starts.size() - MOST_LISTS); run < starts.size() && starts.size() > 1; run++) {
            int end = run + 1 < starts.size() ? starts.get(run + 1) : series.size();
            if (end - starts.get(run) >= Math.min(2, fewest)) {
                addIfComplete(series.subList(starts.get(run), end), series);
                addIfComplete(series.subList(starts.get(run), series.size()), series);
            }
        }
    }

    private static <T> List<T> lastOf(List<T> all) {
        return all.subList(Math.max(0, all.size() - MOST_LISTS), all.size());
    }

    /** One that does not solve is taken for a new start only if it begins as the first did. */
    private void addIfComplete(List<Move> list, List<Move> series) {
        Candidate candidate = played(list);
        if (candidate.solved()
                || (candidate.complete()
                        && list.get(0).repeats(series.get(0))
                        && list.get(1).repeats(series.get(1)))) {
            tried.add(candidate);
        }
    }

    private void add(List<Move> list, boolean onlyIfSolved) {
        Candidate candidate = played(list);
        if (candidate.solved() || !onlyIfSolved) {
            tried.add(candidate);
        }
    }

    private Candidate played(List<Move> list) {
        Play play = plays.apply(list);
        list.forEach(play::play);
        boolean solved = play.game().isSolved();
        return new Candidate(
                list,
                play,
                solved,
                solved
                        || (list.get(0).statement().list() == null
                                ? list.size() >= Math.max(Template.RECURRING, fewest)
                                : isClosed(list)));
    }

    /** An entry such as "..." leaves a list open. */
    private boolean isClosed(List<Move> list) {
        Statement.Brackets brackets = requireNonNull(list.get(0).statement().list());
        return brackets.isClosed()
                && list.size() >= Math.min(2, fewest)
                && (list.size() == statements.size()
                        || statements.stream()
                                .noneMatch(entry -> brackets.equals(entry.list())
                                        && entry.tokens().equals(List.of("…"))));
    }

    /** The list that plays best, unless a complete one comes after it. */
    Candidate answer() {
        Comparator<Candidate> fitness = Comparator.comparing(Candidate::solved)
                .thenComparingLong(one -> one.play().game().played())
                .thenComparingLong(Candidate::first)
                .thenComparingInt(one -> one.moves().size());
        Candidate best = tried.stream().max(fitness).orElseThrow();
        while (true) {
            Candidate before = best;
            Optional<Candidate> later = tried.stream()
                    .filter(one -> one.complete() && one.first() > before.first() && one.first() >= before.last())
                    .max(fitness);
            if (later.isEmpty()) {
                return best;
            }
            best = later.get();
        }
    }

    /** Whether the text has another list that might have been taken. */
    boolean hasRivals(Candidate answer) {
        long end = answer.moves().get(answer.moves().size() - 1).index();
        return moves.size() > answer.moves().size() + 1
                && tried.stream()
                        .anyMatch(one -> one.moves().size() > 1
                                && (one.moves().get(one.moves().size() - 1).index() < answer.first()
                                        || one.first() > end));
    }
}
