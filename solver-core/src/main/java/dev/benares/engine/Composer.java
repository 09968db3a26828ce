package dev.benares.engine;

import static java.math.BigInteger.ONE;

import dev.benares.grammar.Rule;
import dev.benares.moves.MoveRange;
import dev.benares.moves.Position;
import dev.benares.moves.Segment;
import dev.benares.referee.Referee;
import java.math.BigInteger;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Turns a grammar's rules into segments without visiting every move, and has the referee join the effects of the
 * checked parts, as a proof by induction does. Belongs to one thread.
 */
final class Composer {
    private final Puzzle puzzle;
    private final Referee referee;
    private final IdentityHashMap<Rule, Segment> segments = new IdentityHashMap<>();

    Composer(Puzzle puzzle) {
        this.puzzle = puzzle;
        this.referee = new Referee(puzzle.rules());
    }

    /** The position in which move {@code step} is made. The referee reaches it from the start, by legal moves. */
    Position positionBefore(BigInteger step) {
        referee.begin(puzzle.start(), ONE);
        segmentsOf(MoveRange.between(ONE, step)).forEach(referee::follow);
        return referee.position();
    }

    List<Segment> segmentsOf(MoveRange range) {
        return puzzle.solution().cover(range).stream().map(this::segmentOf).toList();
    }

    private Segment segmentOf(Rule rule) {
        Segment segment = segments.get(rule);
        if (segment == null) {
            segment = rule.isBlock()
                    ? Segment.ofMoves(rule.expand(), rule.blockLength())
                    : Segment.ofParts(rule.parts().stream().map(this::segmentOf).toList());
            segments.put(rule, segment);
        }
        return segment;
    }
}
