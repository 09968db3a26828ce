package dev.benares.core.grading;

import dev.benares.core.grading.text.Statement;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Moves that could be the answer, in order, and how they play. */
record Listing(List<Move> moves, Play play) {
    static Listing of(List<Move> moves, Grader grader) {
        Play play = grader.play(moves);
        moves.forEach(play::play);
        return new Listing(moves, play);
    }

    Move first() {
        return moves.get(0);
    }

    Move last() {
        return moves.get(moves.size() - 1);
    }

    boolean solves() {
        return play.game().isSolved();
    }

    boolean playsLike(Listing other) {
        return played() == other.played()
                && solves() == other.solves()
                && play.game().isOver() == other.play.game().isOver();
    }

    /** How often other statements stand between two of its moves. */
    private long gaps() {
        return IntStream.range(1, moves.size())
                .filter(i -> moves.get(i).index() > moves.get(i - 1).index() + 1)
                .count();
    }

    /** Whether most moves have something after them, as where a program prints each position. */
    boolean isInterleaved() {
        long gaps = gaps();
        return gaps >= 2 && 2 * gaps >= moves.size();
    }

    /** Whether it is several moves in a row, and not in the middle of a sentence. */
    boolean standsAlone() {
        return moves.size() > 1 && (gaps() == 0 || isInterleaved()) && !endsInASentence();
    }

    boolean endsInASentence() {
        return last().list() != null && last().statement().text().matches("(?s).*[\\])}][^\\])}#/]*\\p{L}[^\\])}]*");
    }

    long played() {
        return play.game().played();
    }

    /** Whether this list, coming after a marked one, is a new answer and not a remark that quotes it. */
    boolean replaces(Listing marked, long fewest) {
        Statement.Brackets brackets = last().list();
        List<String> skeleton = first().template().skeleton();
        return standsAlone()
                && (brackets == null || brackets.isClosed())
                && Collections.indexOfSubList(marked.keys(), keys()) < 0
                && !playsLike(marked)
                && (moves.size() >= fewest
                        || skeleton.equals(marked.first().template().skeleton()));
    }

    private List<String> keys() {
        return moves.stream().map(Move::key).toList();
    }

    /** Whether a longer list ends with these moves, and they play better there than alone. */
    boolean isTheEndOf(Listing whole) {
        int before = whole.moves.size() - moves.size();
        return before > 0
                && whole.last().line() == last().line()
                && (whole.solves() || whole.played() > before + played());
    }
}
