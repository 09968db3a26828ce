package dev.benares.core.engine;

import dev.benares.core.grammar.MoveSource;
import dev.benares.core.grammar.Production;
import dev.benares.core.moves.Checksum;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Segment;
import dev.benares.core.referee.KnownBlocks;
import dev.benares.core.referee.Referee;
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
    private final byte[] buffer = new byte[Production.BLOCK_MOVES + Long.BYTES];

    private final CRC32C crc = new CRC32C();
    private final KnownBlocks knownBlocks = new KnownBlocks();
    private final IdentityHashMap<Production, Segment> lastLists = new IdentityHashMap<>();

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

    Result enumerate(List<Production> cover, MoveRange range, BooleanSupplier cutShort) {
        crc.reset();
        finished.clear();
        movesAskedFor = 0;
        source.seek(range.first());
        boolean whole = visitAll(cover, cutShort);
        MoveRange attempted = whole ? range : new MoveRange(range.first(), BigInteger.valueOf(movesAskedFor));
        return new Result(attempted, Checksum.of(crc), List.copyOf(finished));
    }

    /** Returns false if it was cut short. */
    private boolean visitAll(List<Production> productions, BooleanSupplier cutShort) {
        for (int i = 0; i < productions.size(); i++) {
            Production production = productions.get(i);
            if (movesAskedFor > 0 && cutShort.getAsBoolean()) {
                return false;
            } else if (production.isBlock()) {
                emit(production);
            } else if (visitAll(production.parts(), cutShort)) {
                gather(production);
            } else {
                return false;
            }
        }
        return true;
    }

    private void emit(Production block) {
        int length = source.fill(block, buffer);
        Segment leaf = knownBlocks.recognise(buffer, length);
        // A lone move is played faster than it is found among the many positions in which it was made before.
        if (replayAll || length == 1) {
            referee.play(buffer, 0, length);
        } else {
            referee.follow(leaf);
        }
        crc.update(buffer, 0, length);
        finished.add(leaf);
        movesAskedFor += block.blockLength();
    }

    /** Replaces the segments of a production's parts by the list of them, which is hashed only if it is new. */
    private void gather(Production production) {
        List<Segment> parts =
                finished.subList(finished.size() - production.parts().size(), finished.size());
        Segment list = lastLists.get(production);
        if (list == null || !parts.equals(list.parts())) {
            list = Segment.ofParts(parts);
            lastLists.put(production, list);
        }
        parts.clear();
        finished.add(list);
    }
}
