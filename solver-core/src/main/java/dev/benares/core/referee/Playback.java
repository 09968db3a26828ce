package dev.benares.core.referee;

import dev.benares.core.moves.CheckedMoves;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Segment;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/** Reads moves back from segments, by the referee's effects up to the first one wanted. Never calls a solver. */
public final class Playback {
    private final Referee referee;

    /** Takes consecutive moves, a leaf at a time. */
    @FunctionalInterface
    public interface Sink {
        /** Move {@code first + i} has the byte {@code moves[i]} and moves the piece {@code pieces[i]}. */
        void accept(BigInteger first, byte[] moves, byte[] pieces);
    }

    public Playback(Legality legality) {
        this.referee = new Referee(legality);
    }

    /** Hands over those of the moves that lie in {@code wanted}. */
    public void read(CheckedMoves moves, MoveRange wanted, Sink sink) {
        BigInteger first = moves.stretch().range().first();
        referee.begin(moves.stretch().start(), first);
        descend(moves.segments(), first, wanted, sink);
    }

    private void descend(List<Segment> segments, BigInteger first, MoveRange wanted, Sink sink) {
        BigInteger next = first;
        for (Segment segment : segments) {
            if (next.compareTo(wanted.next()) >= 0) {
                return;
            }
            MoveRange inside = new MoveRange(next, segment.length()).intersection(wanted);
            if (inside.isEmpty()) {
                referee.follow(segment);
            } else if (segment.isLeaf()) {
                readLeaf(segment.moves(), inside.first().subtract(next).intValueExact(), inside, sink);
            } else {
                descend(segment.parts(), next, wanted, sink);
            }
            next = next.add(segment.length());
        }
    }

    private void readLeaf(byte[] leaf, int skipped, MoveRange inside, Sink sink) {
        referee.play(leaf, 0, skipped);
        byte[] moves =
                Arrays.copyOfRange(leaf, skipped, skipped + inside.count().intValueExact());
        byte[] pieces = new byte[moves.length];
        for (int i = 0; i < moves.length; i++) {
            pieces[i] = (byte) referee.pieceMoved(moves[i]);
            referee.play(moves, i, i + 1);
        }
        sink.accept(inside.first(), moves, pieces);
    }
}
