package dev.benares.core.moves;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * How often each piece moved.
 *
 * @param counts by piece number, without trailing zeros; piece 0 is rings 1 and 2 moving as one
 */
public record Tallies(List<BigInteger> counts) {
    public static final Tallies NONE = new Tallies(List.of());

    public Tallies {
        int size = counts.size();
        while (size > 0 && counts.get(size - 1).signum() == 0) {
            size--;
        }
        counts = List.copyOf(counts.subList(0, size));
    }

    public static Tallies of(long[] counts) {
        return new Tallies(Arrays.stream(counts).mapToObj(BigInteger::valueOf).toList());
    }

    /** The inverse of {@link #toString}. */
    public static Tallies parse(String text) {
        return text.isEmpty()
                ? NONE
                : new Tallies(
                        Arrays.stream(text.split(",", -1)).map(BigInteger::new).toList());
    }

    public BigInteger movesOf(int piece) {
        return piece < counts.size() ? counts.get(piece) : ZERO;
    }

    /** 0 before any has moved. */
    public int largestPiece() {
        return Math.max(0, counts.size() - 1);
    }

    public BigInteger total() {
        return counts.stream().reduce(ZERO, BigInteger::add);
    }

    public Tallies plus(Tallies other) {
        BigInteger[] sums = new BigInteger[Math.max(counts.size(), other.counts.size())];
        for (int piece = 0; piece < sums.length; piece++) {
            sums[piece] = movesOf(piece).add(other.movesOf(piece));
        }
        return new Tallies(Arrays.asList(sums));
    }

    public Tallies times(long factor) {
        return new Tallies(
                counts.stream().map(BigInteger.valueOf(factor)::multiply).toList());
    }

    @Override
    public String toString() {
        return counts.stream().map(BigInteger::toString).collect(Collectors.joining(","));
    }
}
