package dev.benares.core.grading;

import dev.benares.core.grading.text.Labels;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The lists that some moves make: for each common format, all its moves, and each stretch of them that stands apart. */
final class Listings {
    private static final int MOST_FORMATS = 4;
    private static final int MOST_STRETCHES = 6;
    private static final int FEW_WORDS = 3;

    private final Grader grader;
    private final List<Listing> all = new ArrayList<>();
    private final Listing commonest;

    /** There must be a move. */
    Listings(List<Move> moves, long statements, Grader grader) {
        this.grader = grader;
        List<List<Move>> formats = moves.stream()
                .collect(Collectors.groupingBy(Move::template, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.<List<Move>>comparingInt(some -> -some.size())
                        .thenComparing(some -> some.get(0).mark(), Comparator.reverseOrder())
                        .thenComparingInt(some -> some.get(0).template().words().size()))
                .limit(MOST_FORMATS)
                .toList();
        List<Listing> wholes =
                formats.stream().map(own -> withPrompt(own, moves)).toList();
        Move usual = formats.get(0).get(0);
        Format main = new Format(usual);
        List<Move> varied = moves.stream()
                .filter(move -> (main.admits(move) && !main.mayBeProse(move))
                        || main.followsAPrompt(move)
                        || (move.template().recurs() && move.mark().compareTo(usual.mark()) >= 0))
                .toList();
        // Moves written by hand vary their words. That is one format where it solves, or where nothing else is said.
        boolean alone = varied.size() == statements
                && formats.size() > 1
                && varied.stream()
                        .allMatch(move -> move.mark() == Move.Mark.MARKED
                                && move.template().words().size() <= FEW_WORDS
                                && Labels.isRole(move.from()) == Labels.isRole(usual.from()));
        commonest = alone ? add(varied) : wholes.get(0);
        addIfSolving(formats.size() > 1 ? varied : List.of());
        addIfSolving(commonest.solves() ? List.of() : commonest.moves());
    }

    private Listing withPrompt(List<Move> own, List<Move> moves) {
        Listing whole = add(own);
        long usualLines = own.size() < 2 ? 1 : own.get(1).line() - own.get(0).line();
        List<Integer> starts = IntStream.range(0, own.size())
                .filter(i -> i == 0 || own.get(i).isApartFrom(own.get(i - 1), usualLines))
                .boxed()
                .toList();
        for (int i = Math.max(0, starts.size() - MOST_STRETCHES); i < starts.size() && starts.size() > 1; i++) {
            add(own.subList(starts.get(i), i + 1 < starts.size() ? starts.get(i + 1) : own.size()));
            if (i > 0 && i + 1 < starts.size()) {
                add(own.subList(starts.get(i), own.size()));
            }
        }
        return moves.stream()
                .filter(new Format(own.get(0))::followsAPrompt)
                .reduce((earlier, later) -> later)
                .map(first -> add(Stream.concat(Stream.of(first), own.stream()).toList()))
                .filter(longer -> longer.played() > whole.played())
                .orElse(whole);
    }

    /** The first entry and the last may be the task told again, or a position that looks like a move. */
    private void addIfSolving(List<Move> list) {
        Play judge = grader.play(list);
        int size = list.size();
        for (int from = 0; size > 1 && from <= (judge.sumsUp(list.get(0)) ? 1 : 0); from++) {
            for (int to = size; to > from && to >= size - (judge.sumsUp(list.get(size - 1)) ? 1 : 0); to--) {
                if (!add(list.subList(from, to)).solves()) {
                    all.remove(all.size() - 1);
                }
            }
        }
    }

    private Listing add(List<Move> list) {
        all.add(Listing.of(list, grader));
        return all.get(all.size() - 1);
    }

    List<Listing> all() {
        return all;
    }

    /** The last list that solves, or one more surely of moves that plays alike; or else all of the commonest format. */
    Listing answer() {
        Listing last = all.stream()
                .filter(Listing::solves)
                .max(Comparator.<Listing>comparingLong(list -> list.last().index())
                        .thenComparingInt(list -> list.moves().size()))
                .orElse(commonest);
        return all.stream()
                .filter(list -> list.first().mark().compareTo(last.first().mark()) > 0)
                .filter(list -> list.solves() && last.playsLike(list))
                .findFirst()
                .orElse(last);
    }
}
