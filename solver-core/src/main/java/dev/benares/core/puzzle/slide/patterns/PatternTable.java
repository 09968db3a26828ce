package dev.benares.core.puzzle.slide.patterns;

import dev.benares.core.puzzle.slide.census.RankShift;
import java.nio.LongBuffer;

/**
 * The fewest moves of a group's own tiles that bring them home. A move changes that by exactly one, so a single bit of it tells
 * which way (Breyer and Korf, 2010), and the search carries the rest in a <em>reading</em>: the distance, the order's bit, and the set.
 */
public final class PatternTable {
    private static final int ORDER_SHIFT = 32;
    private static final int DISTANCE_SHIFT = 48;

    public final Placements placements;
    private final TileGroup group;
    private final LongBuffer bits;

    /** {@code bits} as {@link PatternSpace#fill} leaves them. */
    public PatternTable(Placements placements, TileGroup group, LongBuffer bits) {
        this.placements = placements;
        this.group = group;
        this.bits = bits;
    }

    public static int distance(long reading) {
        return (int) (reading >> DISTANCE_SHIFT);
    }

    /** A reading after a move, on the guess that this leads further from home. */
    public long guess(long reading, int from, int to) {
        int order = placements.orderAfter((char) (reading >>> ORDER_SHIFT), placements.pair((int) reading, from, to));
        return reading(distance(reading) + 1, order, (int) reading ^ (1 << from) ^ (1 << to));
    }

    /** Where the word with a reading's bit lies, given its block. */
    public int place(long reading, int block) {
        return block * placements.words + ((char) (reading >>> ORDER_SHIFT) >>> 6);
    }

    private int placeOf(long reading, int blank) {
        return place(reading, placements.block((int) reading, blank));
    }

    public long word(int place) {
        return bits.get(place);
    }

    /** Corrects a guess by its word. */
    public static long settled(long guess, long word) {
        return guess - ((((2 * (word >>> (guess >>> ORDER_SHIFT))) ^ distance(guess)) & 2) << DISTANCE_SHIFT);
    }

    private static long reading(int distance, int order, int set) {
        return ((long) distance << DISTANCE_SHIFT) | ((long) order << ORDER_SHIFT) | set;
    }

    /**
     * Finds a first distance by walking down to the goal.
     *
     * @param homes for each cell, where its tile belongs
     */
    long read(int[] homes, int blank) {
        int set = 0;
        int[] places = new int[placements.tiles];
        for (int cell = 0; cell < homes.length; cell++) {
            if (((group.homes() >> homes[cell]) & 1) != 0) {
                places[Integer.bitCount(set)] = Integer.bitCount(group.homes() & ((1 << homes[cell]) - 1));
                set |= 1 << cell;
            }
        }
        int order = RankShift.bit((int) RankShift.rank(places, places.length));
        int bit = (int) (word(placeOf(reading(0, order, set), blank)) >>> order) & 1;
        int lowBits = 2 * bit + (placements.colourOf(set) ^ placements.colourOf(group.homes()));
        return reading(stepsDown(reading(lowBits, order, set), blank), order, set);
    }

    private int stepsDown(long reading, int blank) {
        int patch = placements.patch((int) reading, blank);
        for (int tiles = (int) reading & placements.around(patch); tiles != 0; tiles &= tiles - 1) {
            int from = Integer.numberOfTrailingZeros(tiles);
            for (int targets = placements.around(1 << from) & patch; targets != 0; targets &= targets - 1) {
                long guess = guess(reading, from, Integer.numberOfTrailingZeros(targets));
                long next = settled(guess, word(placeOf(guess, from)));
                if (distance(next) < distance(reading)) {
                    return 1 + stepsDown(next, from);
                }
            }
        }
        return 0;
    }
}
