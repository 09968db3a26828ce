package dev.benares.core.moves;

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
 * Equal content is one segment however often it occurs, so a solution of 2^64 moves needs a few hundred. Whoever makes
 * segments keeps one object for each, so they are compared by identity.
 */
public final class Segment {
    public static final int ID_BYTES = 32;

    private static final byte LEAF = 0;
    private static final byte LIST = 1;

    private final byte[] moves;
    private final List<Segment> parts;
    private final BigInteger length;

    /** Worked out when first asked for: finding a position goes through hundreds of segments and needs neither. */
    private volatile @Nullable String id;

    private volatile @Nullable Checksum checksum;

    private Segment(byte[] moves, List<Segment> parts, BigInteger length) {
        this.moves = moves;
        this.parts = parts;
        this.length = length;
    }

    public static Segment ofMoves(byte[] buffer, int length) {
        return new Segment(Arrays.copyOf(buffer, length), List.of(), BigInteger.valueOf(length));
    }

    public static Segment ofParts(List<Segment> parts) {
        return new Segment(
                new byte[0],
                List.copyOf(parts),
                parts.stream().map(Segment::length).reduce(ZERO, BigInteger::add));
    }

    /** The ids of some segments, end to end: the content of a list. */
    public static byte[] idsOf(List<Segment> segments) {
        return HexFormat.of().parseHex(segments.stream().map(Segment::id).collect(Collectors.joining()));
    }

    public static Checksum checksumOf(List<Segment> segments) {
        Checksum joined = Checksum.EMPTY;
        for (Segment segment : segments) {
            joined = joined.followedBy(segment.checksum(), segment.length);
        }
        return joined;
    }

    private Checksum checksum() {
        Checksum known = checksum;
        if (known == null) {
            known = isLeaf() ? Checksum.of(moves) : checksumOf(parts);
            checksum = known;
        }
        return known;
    }

    private static String hash(byte kind, byte[] content) {
        MessageDigest digest = sha256();
        digest.update(kind);
        return HexFormat.of().formatHex(digest.digest(content));
    }

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    /** The hash, in hexadecimal. */
    public String id() {
        String known = id;
        if (known == null) {
            known = isLeaf() ? hash(LEAF, moves) : hash(LIST, idsOf(parts));
            id = known;
        }
        return known;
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
}
