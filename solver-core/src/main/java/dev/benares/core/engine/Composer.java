package dev.benares.core.engine;

import static java.math.BigInteger.ONE;

import dev.benares.core.grammar.Production;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Position;
import dev.benares.core.moves.Segment;
import dev.benares.core.referee.Referee;
import java.math.BigInteger;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/**
 * Turns a grammar's productions into segments without visiting every move, and has the referee join the effects of the
 * checked parts, as a proof by induction does. Belongs to one thread.
 */
final class Composer {
    private final Puzzle puzzle;
    private final Referee referee;
    private final IdentityHashMap<Production, Segment> segments = new IdentityHashMap<>();

    Composer(Puzzle puzzle) {
        this.puzzle = puzzle;
        this.referee = new Referee(puzzle.legality());
    }

    /** The position in which move {@code step} is made. The referee reaches it from the start, by legal moves. */
    Position positionBefore(BigInteger step) {
        referee.begin(puzzle.start(), ONE);
        segmentsOf(MoveRange.between(ONE, step)).forEach(referee::follow);
        return referee.position();
    }

    /** By bisection, since a stretch costs only its distinct parts. */
    Optional<BigInteger> firstMoveBeyond(int piece, MoveRange range) {
        Position start = positionBefore(range.first());
        BigInteger low = range.first();
        BigInteger high = range.next();
        while (low.compareTo(high) < 0) {
            BigInteger middle = low.add(high).shiftRight(1);
            List<Segment> through = segmentsOf(MoveRange.between(range.first(), middle.add(ONE)));
            if (referee.measure(start, range.first(), through).tallies().largestPiece() > piece) {
                high = middle;
            } else {
                low = middle.add(ONE);
            }
        }
        return Optional.of(low).filter(step -> !step.equals(range.next()));
    }

    List<Segment> segmentsOf(MoveRange range) {
        return puzzle.solution().cover(range).stream().map(this::segmentOf).toList();
    }

    private Segment segmentOf(Production production) {
        Segment segment = segments.get(production);
        if (segment == null) {
            segment = production.isBlock()
                    ? Segment.ofMoves(production.expand(), production.blockLength())
                    : Segment.ofParts(
                            production.parts().stream().map(this::segmentOf).toList());
            segments.put(production, segment);
        }
        return segment;
    }
}
