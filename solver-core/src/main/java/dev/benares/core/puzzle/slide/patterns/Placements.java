package dev.benares.core.puzzle.slide.patterns;

import dev.benares.core.puzzle.slide.Box;
import dev.benares.core.puzzle.slide.census.RankShift;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Numbers the ways that a few tiles can lie in a box. A block is a set of cells for them and the patch of other cells that the
 * blank is in, with a bit for each order of the tiles. A move changes the colour of one cell, so blocks fall into two halves.
 */
public final class Placements {
    private static final int LOW_CELLS = 12;
    private static final int LAST_PATCH = 15;
    /** So many sets share a base for their blocks, which keeps the entries small enough for the processor's cache. */
    private static final int SETS_SHIFT = 6;

    private static final int OFFSET_BITS = SETS_SHIFT + 4;
    private static final int LAYOUT_SHIFT = OFFSET_BITS + 1;

    final Box box;
    final int tiles;
    final int words;
    /** The blocks in each half. */
    final int half;
    /** For each way, the cells that it leads out of. */
    private final int[] exits = new int[Box.WAYS];

    private final int darkCells;
    /** These two add up to a set's number. */
    private final int[] byLowCells = new int[1 << LOW_CELLS];

    private final int[] byHighCells;
    /** For each set: its layout, its colour, and how far its first block lies past the base. */
    private final int[] entries;
    /** One for each colour. */
    private final int[] bases;
    /** Two words for each, with the patch of every cell in four bits. Most sets enclose nothing, so there are few. */
    private final long[] layouts;
    /** The bit of an order, after a tile has gone from one place in it to another. */
    private final char[] leaps;

    private record Layout(int patches, long low, long high) {}

    public Placements(Box box, int tiles) {
        this.box = box;
        this.tiles = tiles;
        this.words = wordsOf(tiles);
        for (int exit = 0; exit < box.cells() * Box.WAYS; exit++) {
            exits[exit % Box.WAYS] |= box.neighbour(exit / Box.WAYS, exit % Box.WAYS) < 0 ? 0 : 1 << (exit / Box.WAYS);
        }
        darkCells = IntStream.range(0, box.cells())
                .map(cell -> (box.shape().distance(0, cell) & 1) << cell)
                .sum();
        int[] counted = new int[LOW_CELLS + 1];
        for (int low = 0; low < byLowCells.length; low++) {
            byLowCells[low] = counted[Integer.bitCount(low)]++;
        }
        byHighCells = new int[1 << Math.max(0, box.cells() - LOW_CELLS)];
        int[] sets = sets();
        entries = new int[sets.length];
        bases = new int[2 * (sets.length >> SETS_SHIFT) + 2];
        Map<Layout, Integer> known = new LinkedHashMap<>();
        int[] blocks = new int[2];
        for (int number = 0; number < sets.length; number++) {
            byHighCells[sets[number] >>> LOW_CELLS] = number - byLowCells[sets[number] & (byLowCells.length - 1)];
            int base = 2 * (number >> SETS_SHIFT);
            if (number % (1 << SETS_SHIFT) == 0) {
                System.arraycopy(blocks, 0, bases, base, 2);
            }
            int colour = colourOf(sets[number]);
            Layout layout = layoutOf(sets[number]);
            entries[number] = (known.computeIfAbsent(layout, unused -> known.size()) << LAYOUT_SHIFT)
                    | (colour << OFFSET_BITS)
                    | (blocks[colour] - bases[base + colour]);
            blocks[colour] += layout.patches;
        }
        half = Math.max(blocks[0], blocks[1]);
        for (int base = 1; base < bases.length; base += 2) {
            bases[base] += half;
        }
        layouts = known.keySet().stream()
                .flatMapToLong(layout -> LongStream.of(layout.low, layout.high))
                .toArray();
        leaps = leaps();
    }

    static int wordsOf(int tiles) {
        return (int) Math.max(1, RankShift.factorial(tiles) / RankShift.IN_A_WORD);
    }

    /** The words of a table. */
    public int tableWords() {
        return 2 * half * words;
    }

    /** In rising order, by Gosper's rule. */
    int[] sets() {
        return IntStream.iterate((1 << tiles) - 1, set -> set < 1 << box.cells(), set -> {
                    int carried = set + Integer.lowestOneBit(set);
                    return carried | ((set ^ carried) >>> (2 + Integer.numberOfTrailingZeros(set)));
                })
                .toArray();
    }

    /** Every move of one of its tiles changes this. */
    int colourOf(int set) {
        return Integer.bitCount(set & darkCells) & 1;
    }

    /** Walls can make more patches than four bits tell apart. The last ones then count as one, which only weakens the bound. */
    private Layout layoutOf(int set) {
        int[] patches = new int[LAST_PATCH + 1];
        int count = 0;
        int largest = 0;
        for (int free = ~set & ((1 << box.cells()) - 1); free != 0; count++) {
            int patch = 0;
            for (int grown = Integer.lowestOneBit(free); grown != patch; grown = patch | (around(patch) & free)) {
                patch = grown;
            }
            free ^= patch;
            patches[Math.min(count, LAST_PATCH)] |= patch;
            largest = Integer.bitCount(patch) > Integer.bitCount(patches[largest])
                    ? Math.min(count, LAST_PATCH)
                    : largest;
        }
        // The blank is never in the tiles' cells, so they may count to any patch.
        patches[largest] |= set;
        long[] marks = new long[2];
        for (int patch = 1; patch < Math.min(count, patches.length); patch++) {
            for (int cells = patches[patch]; cells != 0; cells &= cells - 1) {
                int cell = Integer.numberOfTrailingZeros(cells);
                marks[cell >> 4] |= (long) patch << (4 * cell);
            }
        }
        return new Layout(Math.min(count, patches.length), marks[0], marks[1]);
    }

    /** The cells that touch one of these. */
    int around(int cells) {
        int touching = 0;
        for (int way = 0; way < Box.WAYS; way++) {
            touching |= Integer.rotateLeft(cells & exits[way], box.step(way));
        }
        return touching;
    }

    private char[] leaps() {
        int orders = (int) RankShift.factorial(tiles);
        char[] bits = new char[orders];
        for (int rank = 0; rank < orders; rank++) {
            bits[rank] = (char) RankShift.bit(rank);
        }
        char[] after = new char[tiles * tiles * words * Long.SIZE];
        char[] byRank = new char[orders];
        for (int pair = 0; pair < tiles * tiles; pair++) {
            if (canLeap(pair)) {
                RankShift leap = new RankShift(tiles, pair / tiles, pair % tiles);
                int run = (int) leap.run;
                for (int rank = 0; rank < orders; rank += run) {
                    System.arraycopy(bits, leap.ofRank(rank), byRank, rank, run);
                }
                for (int rank = 0; rank < orders; rank += RankShift.IN_A_WORD) {
                    System.arraycopy(
                            byRank,
                            rank,
                            after,
                            pair * words * Long.SIZE + bits[rank],
                            Math.min(RankShift.IN_A_WORD, orders - rank));
                }
            }
        }
        return after;
    }

    /** A tile passes only those between two cells that touch. */
    boolean canLeap(int pair) {
        return Math.abs(pair / tiles - pair % tiles)
                < box.shape().stride(box.shape().layers() > 1 ? 2 : 0);
    }

    /** A moving tile's place in the order before and after, as one number. */
    int pair(int set, int from, int to) {
        return Integer.bitCount(set & ((1 << from) - 1)) * tiles
                + Integer.bitCount((set ^ (1 << from)) & ((1 << to) - 1));
    }

    int orderAfter(int order, int pair) {
        return leaps[pair * words * Long.SIZE + order];
    }

    public int numberOf(int set) {
        return byHighCells[set >>> LOW_CELLS] + byLowCells[set & ((1 << LOW_CELLS) - 1)];
    }

    public int entry(int number) {
        return entries[number];
    }

    public int block(int number, int entry, int blank) {
        return bases[2 * (number >> SETS_SHIFT) + ((entry >> OFFSET_BITS) & 1)]
                + (entry & ((1 << OFFSET_BITS) - 1))
                + ((int) (layouts[2 * (entry >>> LAYOUT_SHIFT) + (blank >> 4)] >>> (4 * blank)) & LAST_PATCH);
    }

    public int block(int set, int blank) {
        int number = numberOf(set);
        return block(number, entry(number), blank);
    }

    /** The cells that the blank can reach without moving one of the tiles. */
    int patch(int set, int blank) {
        int block = block(set, blank);
        int patch = 0;
        for (int free = ~set & ((1 << box.cells()) - 1); free != 0; free &= free - 1) {
            patch |= block(set, Integer.numberOfTrailingZeros(free)) == block ? Integer.lowestOneBit(free) : 0;
        }
        return patch;
    }
}
