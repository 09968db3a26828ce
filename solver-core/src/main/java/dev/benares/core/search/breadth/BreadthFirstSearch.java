package dev.benares.core.search.breadth;

import dev.benares.core.memory.PageSource;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds what lies within each distance of the goal. A depth adds to one half all that is a move from the other. Bits are
 * only ever set, and each block by one thread, so there are no locks, and to do a block twice does no harm.
 */
public final class BreadthFirstSearch {
    private static final int WORDS_A_BATCH = 1 << 13;
    /** With more than this share of blocks changed, looking at all is quicker than listing their neighbours. */
    private static final int SPARSE = 16;

    private static final byte EMPTY = 0;
    private static final byte BEGUN = 1;
    private static final byte FULL = 2;

    private final StateSpace space;
    private final int half;
    private final int words;
    private final long fullWord;
    private final Blocks bits;
    private final byte[] filling;
    /** The blocks that have gained since the other half last looked. */
    private final boolean[] changed;

    private final AtomicLongArray held = new AtomicLongArray(2);
    private final AtomicInteger claimed = new AtomicInteger();
    /** The blocks that this depth may add to, in order; null for all of its half. */
    private int @Nullable [] due;

    private int[] gainers = {};
    private int depth;

    /** Is given a block's words, which it must not keep. */
    public interface BlockSink {
        void accept(int block, long[] words);
    }

    /** An empty one, that is to complete the depth after this next, from this block of its half on. */
    public BreadthFirstSearch(StateSpace space, PageSource memory, int depth, int cursor) {
        this.space = space;
        this.half = space.blocks();
        this.words = space.blockWords();
        this.fullWord = space.fullWord();
        this.bits = new Blocks(memory, 2 * half, words);
        this.filling = new byte[2 * half];
        this.changed = new boolean[2 * half];
        this.depth = depth;
        claimed.set(cursor);
    }

    /** One that holds the goal alone. */
    public static BreadthFirstSearch from(StateSpace space, PageSource memory) {
        BreadthFirstSearch search = new BreadthFirstSearch(space, memory, 0, 0);
        long[] block = new long[search.words];
        block[(int) ((space.goal() >> 6) % search.words)] = 1L << space.goal();
        search.put(search.goalBlock(), block);
        return search;
    }

    private int goalBlock() {
        return (int) ((space.goal() >> 6) / words);
    }

    /** Fills an empty block. */
    public void put(int block, long[] content) {
        bits.write(block, content);
        filling[block] = BEGUN;
        changed[block] = true;
        held.addAndGet(block / half, Arrays.stream(content).map(Long::bitCount).sum());
    }

    /** Gives every block that is not empty. */
    public void forEach(BlockSink sink) {
        long[] content = new long[words];
        for (int block = 0; block < filling.length; block++) {
            if (filling[block] != EMPTY) {
                bits.read(block, 0, content, 0, words);
                sink.accept(block, content);
            }
        }
    }

    /** The bytes of the blocks that are neither empty nor full. */
    public long bytesBegun() {
        return IntStream.range(0, filling.length)
                        .filter(block -> filling[block] == BEGUN)
                        .count()
                * words
                * Long.BYTES;
    }

    /** The last that is complete. */
    public int depth() {
        return depth;
    }

    /** The blocks of the next depth's half before this one are done. */
    public int cursor() {
        return due == null ? claimed.get() : claimed.get() < due.length ? due[claimed.get()] % half : half;
    }

    private int sideOf(int distance) {
        return (goalBlock() / half + distance) & 1;
    }

    /** The positions in the last depth's half. */
    public long held() {
        return held.get(sideOf(depth));
    }

    /** Whether that half has this bit. */
    public boolean holds(long bit) {
        int block = sideOf(depth) * half + (int) ((bit >> 6) / words);
        long[] word = new long[1];
        if (filling[block] != EMPTY) {
            bits.read(block, (int) ((bit >> 6) % words), word, 0, 1);
        }
        return ((word[0] >>> bit) & 1) != 0;
    }

    /**
     * Works on the next depth, for one batch of blocks at least, and returns whether that is complete.
     *
     * @param found is given the new bits of each block, by any thread
     */
    public boolean advance(ThreadTeam team, BooleanSupplier enough, BlockSink found) {
        int side = sideOf(depth + 1);
        int[] list = due;
        int count = list == null ? half : list.length;
        int batch = Math.max(1, Math.min(WORDS_A_BATCH / words, count / 8));
        ((long) count * words < WORDS_A_BATCH ? ThreadTeam.ALONE : team).together(() -> {
            Gatherer gatherer = new Gatherer(found);
            int first;
            do {
                first = claimed.getAndAdd(batch);
                for (int i = first; i < Math.min(count, first + batch); i++) {
                    gatherer.update(list == null ? side * half + i : list[i]);
                }
            } while (first + batch < count && ((long) count * words < WORDS_A_BATCH || !enough.getAsBoolean()));
            held.addAndGet(side, gatherer.gained);
        });
        if (claimed.get() < count) {
            return false;
        }
        depth++;
        claimed.set(0);
        plan(side);
        return true;
    }

    /** The half that was read has been seen whole now, and the one that was written says what is due next. */
    private void plan(int written) {
        int[] list = due;
        if (list == null) {
            Arrays.fill(changed, (1 - written) * half, (2 - written) * half, false);
        }
        for (int block : gainers) {
            changed[block] = false;
        }
        gainers = (list == null ? IntStream.range(written * half, (written + 1) * half) : Arrays.stream(list))
                .filter(block -> changed[block])
                .toArray();
        due = gainers.length > half / SPARSE ? null : neighboursOf(gainers);
    }

    /** No block of their half is marked as changed just now, so those marks can serve to list each once. */
    private int[] neighboursOf(int[] blocks) {
        IntStream.Builder listed = IntStream.builder();
        IntConsumer list = block -> {
            if (!changed[block] && filling[block] != FULL) {
                changed[block] = true;
                listed.add(block);
            }
        };
        StateSpace.Links links = new StateSpace.Links() {
            @Override
            public void copy(long source, int offset, int length) {
                list.accept((int) (source / words));
            }

            @Override
            public void move(int source, WordMoves moves) {
                list.accept(source);
            }
        };
        for (int block : blocks) {
            space.links(block, links);
        }
        int[] neighbours = listed.build().toArray();
        for (int block : neighbours) {
            changed[block] = false;
        }
        Arrays.sort(neighbours);
        return neighbours;
    }

    /** One thread's work on one block after another. */
    private final class Gatherer implements StateSpace.Links {
        private final BlockSink found;
        private final long[] before = new long[words];
        private final long[] after = new long[words];
        private final long[] source = new long[words];
        private int block;
        private boolean loaded;
        private long gained;

        Gatherer(BlockSink found) {
            this.found = found;
        }

        void update(int next) {
            block = next;
            loaded = false;
            if (filling[block] != FULL) {
                space.links(block, this);
            }
            if (!loaded || Arrays.equals(before, after)) {
                return;
            }
            long all = fullWord;
            int fresh = 0;
            for (int i = 0; i < words; i++) {
                before[i] ^= after[i];
                fresh += Long.bitCount(before[i]);
                all &= after[i];
            }
            gained += fresh;
            bits.write(block, after);
            filling[block] = all == fullWord ? FULL : BEGUN;
            changed[block] = true;
            found.accept(block, before);
        }

        private void load() {
            if (!loaded) {
                loaded = true;
                if (filling[block] == EMPTY) {
                    Arrays.fill(before, 0);
                } else {
                    bits.read(block, 0, before, 0, words);
                }
                System.arraycopy(before, 0, after, 0, words);
            }
        }

        @Override
        public void copy(long from, int offset, int length) {
            int other = (int) (from / words);
            if (changed[other]) {
                load();
                bits.read(other, (int) (from - (long) other * words), source, offset, length);
                for (int i = offset; i < offset + length; i++) {
                    after[i] |= source[i];
                }
            }
        }

        @Override
        public void move(int other, WordMoves moves) {
            if (changed[other]) {
                load();
                bits.read(other, 0, source, 0, words);
                moves.apply(source, after, fullWord);
            }
        }
    }
}
