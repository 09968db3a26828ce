package dev.benares.core.referee;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.benares.core.moves.Checksum;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Position;
import dev.benares.core.moves.Segment;
import dev.benares.core.moves.Stretch;
import dev.benares.core.moves.Tallies;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Plays moves from a position and counts them: that count is what Benares calls measured. It plays a new segment
 * move by move and remembers its {@link Effect}; the effect of a list is joined from those of its parts. Belongs to
 * one thread.
 */
public final class Referee {
    private final Legality legality;
    private final IdentityHashMap<Segment, List<Effect>> memory = new IdentityHashMap<>();

    /** How often each effect was applied since {@link #begin}; multiplied out only at the end. */
    private final IdentityHashMap<Effect, long[]> uses = new IdentityHashMap<>();

    private final long[] directTallies = new long[Position.MAX_PIECES + 1];
    private long playedSingly;
    private BigInteger first = ONE;
    private Position start = new Position("");
    private long[] board = start.board();

    public Referee(Legality legality) {
        this.legality = legality;
    }

    /** Sets up a position in which move {@code step} comes next. What was remembered is kept. */
    public void begin(Position position, BigInteger step) {
        first = step;
        start = position;
        board = position.board();
        uses.clear();
        Arrays.fill(directTallies, 0);
        playedSingly = 0;
    }

    /** Goes through a segment, by a remembered effect wherever one's need is met. */
    public void follow(Segment segment) {
        try {
            uses.computeIfAbsent(apply(segment), unused -> new long[1])[0]++;
        } catch (IllegalMove illegal) {
            throw mismatch(illegal.offset, illegal.move);
        }
    }

    /** Plays {@code moves[from]} up to {@code moves[to - 1]} one by one, and remembers nothing. */
    public void play(byte[] moves, int from, int to) {
        int stop = legality.play(board, moves, from, to, directTallies);
        if (stop < to) {
            throw mismatch(ZERO, moves[stop]);
        }
        playedSingly += to - from;
    }

    /** The piece that this move would move if it came next. */
    public int pieceMoved(byte move) {
        return legality.pieceMoved(board, move);
    }

    public Position position() {
        return Position.of(board, start.pieces());
    }

    /** What was measured since {@link #begin}. */
    public Stretch measured(Checksum checksum) {
        Tallies tallies = tallies();
        MoveRange range = new MoveRange(first, tallies.total());
        return new Stretch(range, checksum, tallies, start, position(), BigInteger.valueOf(playedSingly));
    }

    /** Measures segments from a position, at the cost of the distinct ones among them. */
    public Stretch measure(Position position, BigInteger step, List<Segment> segments) {
        begin(position, step);
        segments.forEach(this::follow);
        return measured(Segment.checksumOf(segments));
    }

    private Effect apply(Segment segment) throws IllegalMove {
        List<Effect> known = memory.computeIfAbsent(segment, unused -> new ArrayList<>());
        for (int i = 0; i < known.size(); i++) {
            if (known.get(i).applyTo(board)) {
                return known.get(i);
            }
        }
        long[] before = board.clone();
        Tallies tallies = segment.isLeaf() ? playLeaf(segment.moves()) : join(segment.parts());
        Effect effect = new Effect(before, board, tallies);
        known.add(effect);
        return effect;
    }

    private Tallies playLeaf(byte[] moves) throws IllegalMove {
        long[] tallies = new long[directTallies.length];
        int stop = legality.play(board, moves, 0, moves.length, tallies);
        if (stop < moves.length) {
            throw new IllegalMove(BigInteger.valueOf(stop), moves[stop]);
        }
        playedSingly += moves.length;
        return Tallies.of(tallies);
    }

    private Tallies join(List<Segment> parts) throws IllegalMove {
        Tallies sum = Tallies.NONE;
        for (Segment part : parts) {
            try {
                sum = sum.plus(apply(part).tallies());
            } catch (IllegalMove illegal) {
                illegal.offset = illegal.offset.add(sum.total());
                throw illegal;
            }
        }
        return sum;
    }

    private Tallies tallies() {
        Tallies sum = Tallies.of(directTallies);
        for (Map.Entry<Effect, long[]> use : uses.entrySet()) {
            Tallies each = use.getKey().tallies();
            sum = sum.plus(use.getValue()[0] == 1 ? each : each.times(use.getValue()[0]));
        }
        return sum;
    }

    private MismatchException mismatch(BigInteger uncounted, byte move) {
        BigInteger step = first.add(tallies().total()).add(uncounted);
        return new MismatchException("Move " + step + " is illegal: " + legality.objection(board, move) + ".");
    }

    /** Climbs out of the tree, gathering the moves that came before it on the way. */
    private static final class IllegalMove extends Exception {
        private static final long serialVersionUID = 1L;

        private final byte move;
        private BigInteger offset;

        IllegalMove(BigInteger offset, byte move) {
            this.offset = offset;
            this.move = move;
        }
    }
}
