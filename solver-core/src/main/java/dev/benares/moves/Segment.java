package dev.benares.moves;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A sequence of moves, named by the SHA-256 of its content: either move bytes (a leaf) or a list of other segments.
 * Equal content is one segment however often it occurs, so a solution of 2^64 moves needs a few hundred.
 */
public final class Segment {
    public static final int ID_BYTES = 32;

    private static final byte LEAF = 0;
    private static final byte LIST = 1;

    private final String id;
    private final byte[] moves;
    private final List<Segment> parts;
    private final BigInteger length;
    private final Checksum checksum;

    private Segment(String id, byte[] moves, List<Segment> parts, BigInteger length, Checksum checksum) {
        this.id = id;
        this.moves = moves;
        this.parts = parts;
        this.length = length;
        this.checksum = checksum;
    }

    public static Segment ofMoves(byte[] buffer, int length) {
        byte[] moves = Arrays.copyOf(buffer, length);

        return new Segment(hash(LEAF, moves), moves, List.of(), BigInteger.valueOf(length), Checksum.of(moves));
    }

    public static Segment ofParts(List<Segment> parts) {
        BigInteger length = parts.stream().map(Segment::length).reduce(ZERO, BigInteger::add);
        return new Segment(hash(LIST, idsOf(parts)), new byte[0], List.copyOf(parts), length, checksumOf(parts));
    }

    /** The ids of some segments, end to end: the content of a list. */
    public static byte[] idsOf(List<Segment> segments) {
        return HexFormat.of().parseHex(segments.stream().map(Segment::id).collect(Collectors.joining()));
    }

    public static Checksum checksumOf(List<Segment> segments) {
        Checksum joined = Checksum.EMPTY;
        for (Segment segment : segments) {
            joined = joined.followedBy(segment.checksum, segment.length);
        }
        return joined;
    }

    private static String hash(byte kind, byte[] content) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(kind);
            return HexFormat.of().formatHex(digest.digest(content));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    /** The hash, in hexadecimal. */
    public String id() {
        return id;
    }

    public boolean isLeaf() {
        return parts.isEmpty();
    }

    /** A copy of a leaf's move bytes. */
    public byte[] moves() {
        return moves.clone();
    }

    /** Whether this leaf holds exactly the first {@code length} bytes of the buffer. Compares every one. */
    public boolean holds(byte[] buffer, int length) {
        return Arrays.equals(moves, 0, moves.length, buffer, 0, length);
    }

    public List<Segment> parts() {
        return parts;
    }

    public BigInteger length() {
        return length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Segment segment && id.equals(segment.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
