package dev.benares.core.referee;

import dev.benares.core.moves.Segment;
import java.util.Arrays;

/** Recognises move bytes that came before, by comparing all of them, so that only new content is hashed. */
public final class KnownBlocks {
    private static final int BUCKET_BITS = 10;
    private static final Segment[] NONE = {};

    private final Segment[][] buckets = new Segment[1 << BUCKET_BITS][];

    public KnownBlocks() {
        Arrays.fill(buckets, NONE);
    }

    /** The leaf that holds the first {@code length} bytes of the buffer. */
    public Segment recognise(byte[] buffer, int length) {
        int bucket = bucketOf(buffer, length);
        Segment[] candidates = buckets[bucket];
        for (Segment candidate : candidates) {
            if (candidate.holds(buffer, length)) {
                return candidate;
            }
        }
        Segment fresh = Segment.ofMoves(buffer, length);
        buckets[bucket] = Arrays.copyOf(candidates, candidates.length + 1);
        buckets[bucket][candidates.length] = fresh;
        return fresh;
    }

    /** Rules of one length differ in their largest piece's move, which is often all that they differ in. */
    private static int bucketOf(byte[] buffer, int length) {
        int sample = length == 0 ? 0 : (buffer[0] << 16) ^ (buffer[length / 2] << 8) ^ buffer[length - 1];
        return ((sample * 31 + length) * 0x9E3779B9) >>> (Integer.SIZE - BUCKET_BITS);
    }
}
