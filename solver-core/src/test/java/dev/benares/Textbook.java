package dev.benares;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.CRC32C;

/** The recursion of any textbook, and the JDK's CRC. It shares no code with the engine, so it can judge it. */
public final class Textbook {
    private Textbook() {}

    /** The bytes of {@code count} moves from move {@code first} of the classic tower. */
    public static byte[] moves(int disks, BigInteger first, int count) {
        ByteArrayOutputStream moves = new ByteArrayOutputStream();
        solve(disks, 0, 2, first.subtract(ONE), count, moves);
        return moves.toByteArray();
    }

    private static void solve(int disks, int from, int to, BigInteger skip, int count, ByteArrayOutputStream moves) {
        if (disks == 0 || moves.size() == count) {
            return;
        }
        BigInteger half = ONE.shiftLeft(disks - 1);
        if (skip.compareTo(half) < 0) {
            solve(disks - 1, from, 3 - from - to, skip, count, moves);
            if (moves.size() < count) {
                moves.write(16 * from + to);
            }
        }
        solve(disks - 1, 3 - from - to, to, skip.subtract(half).max(ZERO), count, moves);
    }

    public static String checksum(byte[] moves) {
        CRC32C crc = new CRC32C();
        crc.update(moves);
        return String.format("%08x", crc.getValue());
    }

    /** The checksum of a whole tower, fed to the JDK's CRC in pieces of 20 disks. */
    public static String checksum(int disks) {
        CRC32C crc = new CRC32C();
        feed(disks, 0, 2, crc, new HashMap<>());
        return String.format("%08x", crc.getValue());
    }

    private static void feed(int disks, int from, int to, CRC32C crc, Map<Integer, byte[]> pieces) {
        if (disks <= 20) {
            crc.update(pieces.computeIfAbsent(16 * from + to, unused -> {
                ByteArrayOutputStream moves = new ByteArrayOutputStream();
                solve(disks, from, to, ZERO, Integer.MAX_VALUE, moves);
                return moves.toByteArray();
            }));
            return;
        }
        feed(disks - 1, from, 3 - from - to, crc, pieces);
        crc.update(16 * from + to);
        feed(disks - 1, 3 - from - to, to, crc, pieces);
    }
}
