package dev.benares.engine;

import dev.benares.grammar.MoveSource;
import dev.benares.grammar.Rule;
import dev.benares.moves.Checksum;
import dev.benares.moves.MoveRange;
import dev.benares.moves.Segment;
import dev.benares.referee.KnownBlocks;
import dev.benares.referee.Referee;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.zip.CRC32C;

/**
 * The hot loop. Each move's byte is written by the method, and read by the referee and by the checksum. The tree of
 * segments is built from those bytes, bottom up; the grammar gives it only its shape.
 */
final class Enumerator {
    private final MoveSource source;
    private final Referee referee;
    private final boolean replayAll;

    /** With room to spare, so that a method that writes too much is caught by the referee, not by an index. */
    private final byte[] buffer = new byte[Rule.BLOCK_MOVES + Long.BYTES];

    private final CRC32C crc = new CRC32C();
    private final KnownBlocks knownBlocks = new KnownBlocks();
    private final IdentityHashMap<Rule, Segment> lastLists = new IdentityHashMap<>();

    /** The largest subtrees finished so far, in order. */
    private final List<Segment> finished = new ArrayList<>();

    private long movesAskedFor;

    /** What came of a range, of which {@code attempted} is the part that the method was asked for. */
    record Result(MoveRange attempted, Checksum checksum, List<Segment> segments) {}

    Enumerator(MoveSource source, Referee referee, boolean replayAll) {
        this.source = source;
        this.referee = referee;
        this.replayAll = replayAll;
    }

    Result enumerate(List<Rule> cover, MoveRange range, BooleanSupplier cutShort) {
        crc.reset();
        finished.clear();
        movesAskedFor = 0;
        source.seek(range.first());
        boolean whole = visitAll(cover, cutShort);
        MoveRange attempted = whole ? range : new MoveRange(range.first(), BigInteger.valueOf(movesAskedFor));
        return new Result(attempted, Checksum.of(crc), List.copyOf(finished));
    }

    /** Returns false if it was cut short. */
    private boolean visitAll(List<Rule> rules, BooleanSupplier cutShort) {
        for (int i = 0; i < rules.size(); i++) {
            Rule rule = rules.get(i);
            if (movesAskedFor > 0 && cutShort.getAsBoolean()) {
                return false;
            } else if (rule.isBlock()) {
                emit(rule);
            } else if (visitAll(rule.parts(), cutShort)) {
                gather(rule);
            } else {
                return false;
            }
        }
        return true;
    }

    private void emit(Rule block) {
        int length = source.fill(block, buffer);
        Segment leaf = knownBlocks.recognise(buffer, length);
        if (replayAll) {
            referee.play(buffer, 0, length);
        } else {
            referee.follow(leaf);
        }
        crc.update(buffer, 0, length);
        finished.add(leaf);
        movesAskedFor += block.blockLength();
    }

    /** Replaces the segments of a rule's parts by the list of them, which is hashed only if it is new. */
    private void gather(Rule rule) {
        List<Segment> parts = finished.subList(finished.size() - rule.parts().size(), finished.size());
        Segment list = lastLists.get(rule);
        if (list == null || !parts.equals(list.parts())) {
            list = Segment.ofParts(parts);
            lastLists.put(rule, list);
        }
        parts.clear();
        finished.add(list);
    }
}
