package dev.benares.core.moves;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;

/** The CRC-32C of some move bytes (RFC 3720). Checksums of neighbouring ranges join without the bytes. */
public record Checksum(int value) {
    public static final Checksum EMPTY = new Checksum(0);

    /** Castagnoli's polynomial, with x^0 in the highest bit as in every value here. */
    private static final int POLYNOMIAL = 0x82F63B78;

    private static final int X_TO_THE_8 = 1 << (31 - 8);

    /** x^(8 × 2^k), for every bit k of a move count: the longest solution has fewer than 2^102 moves. */
    private static final int[] SHIFTS = IntStream.iterate(X_TO_THE_8, power -> multiply(power, power))
            .limit(160)
            .toArray();

    public static Checksum of(CRC32C crc) {
        return new Checksum((int) crc.getValue());
    }

    public static Checksum of(byte[] bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes);
        return of(crc);
    }

    public static Checksum parse(String hex) {
        return new Checksum(HexFormat.fromHexDigits(hex));
    }

    /** A CRC is linear: n more bytes multiply it by x^(8n) modulo the polynomial, and add their own CRC. */
    public Checksum followedBy(Checksum next, BigInteger nextLength) {
        int shifted = value;
        for (int bit = 0; bit < nextLength.bitLength(); bit++) {
            if (nextLength.testBit(bit)) {
                shifted = multiply(shifted, SHIFTS[bit]);
            }
        }
        return new Checksum(shifted ^ next.value);
    }

    private static int multiply(int left, int right) {
        int product = 0;
        int term = right;
        for (int factors = left; factors != 0; factors <<= 1) {
            product ^= term & (factors >> 31);
            term = (term >>> 1) ^ (POLYNOMIAL & -(term & 1));
        }
        return product;
    }

    @Override
    public String toString() {
        return HexFormat.of().toHexDigits(value);
    }
}
