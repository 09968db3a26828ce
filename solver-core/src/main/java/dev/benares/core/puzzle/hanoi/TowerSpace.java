package dev.benares.core.puzzle.hanoi;

import dev.benares.core.search.breadth.StateSpace;
import dev.benares.core.search.breadth.WordMoves;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A digit for each disk, in the base of the number of pegs. The smallest disks are a word's bits, and the next ones a block's
 * words. A larger disk moves only where all of those keep off two pegs, which is a mask.
 */
final class TowerSpace implements StateSpace {
    private static final int MOST_BLOCKS = 1 << 23;

    private final int pegs;
    private final int disks;
    private final int wordDisks;
    private final int innerDisks;
    private final int wordBits;
    private final int blocks;
    private final long goal;
    private final WordMoves within;
    /** For each pair of pegs, from and to. */
    private final WordMoves[] across;

    TowerSpace(int disks, Arcs arcs) {
        this.disks = disks;
        this.pegs = arcs.pegs();
        this.wordDisks = Math.min(disks, wordDisks(pegs));
        // With three pegs a block is in play for as many depths as it has positions, nearly, so it is kept small.
        int inner = Math.min(disks, wordDisks + (pegs == 4 ? 3 : 2));
        while (Math.pow(pegs, disks - inner) > MOST_BLOCKS) {
            inner++;
        }
        this.innerDisks = inner;
        this.wordBits = power(wordDisks);
        this.blocks = power(disks - inner);
        this.goal = ((long) blocks * power(inner - wordDisks) - 1) * Long.SIZE + wordBits - 1;
        WordMoves.Builder own = new WordMoves.Builder();
        List<WordMoves.Builder> pairs = Stream.generate(WordMoves.Builder::new)
                .limit((long) pegs * pegs)
                .toList();
        for (int position = 0; position < power(inner); position++) {
            own.add(bit(position), bit(position));
            int[] tops = topWeights(position, inner);
            for (int move = 0; move < pegs * pegs; move++) {
                int from = move / pegs;
                int to = move % pegs;
                if (arcs.allows(from, to) && tops[from] < tops[to]) {
                    // Distances are to the goal, so a position is reached from where its moves lead.
                    own.add(bit(position + (to - from) * tops[from]), bit(position));
                } else if (arcs.allows(from, to) && tops[from] == tops[to]) {
                    pairs.get(move).add(bit(position), bit(position));
                }
            }
        }
        this.within = own.build();
        this.across = pairs.stream().map(WordMoves.Builder::build).toArray(WordMoves[]::new);
    }

    private static int wordDisks(int pegs) {
        return pegs <= 4 ? 3 : 2;
    }

    /** Two halves of a bit for each position, in words that are not all filled. */
    static BigInteger bytes(int disks, int pegs) {
        return BigInteger.valueOf(pegs)
                .pow(Math.max(0, disks - wordDisks(pegs)))
                .multiply(BigInteger.valueOf(2 * Long.BYTES));
    }

    private int power(int exponent) {
        return BigInteger.valueOf(pegs).pow(exponent).intValueExact();
    }

    private int bit(int position) {
        return position / wordBits * Long.SIZE + position % wordBits;
    }

    /** For each peg, the place value of the smallest of these disks on it. */
    private int[] topWeights(int digits, int count) {
        int[] tops = new int[pegs];
        Arrays.fill(tops, Integer.MAX_VALUE);
        for (int disk = 0, weight = 1, rest = digits; disk < count; disk++, weight *= pegs) {
            int higher = pegs == 4 ? rest >> 2 : rest / pegs;
            tops[rest - higher * pegs] = Math.min(tops[rest - higher * pegs], weight);
            rest = higher;
        }
        return tops;
    }

    @Override
    public int blocks() {
        return blocks;
    }

    @Override
    public int blockWords() {
        return power(innerDisks - wordDisks);
    }

    @Override
    public long fullWord() {
        return -1L >>> (Long.SIZE - wordBits);
    }

    @Override
    public boolean isBipartite() {
        return false;
    }

    @Override
    public long goal() {
        return goal;
    }

    @Override
    public long start() {
        return 0;
    }

    @Override
    public void links(int block, Links links) {
        int twin = block < blocks ? block + blocks : block - blocks;
        links.move(twin, within);
        int[] tops = topWeights(Math.min(block, twin), disks - innerDisks);
        for (int from = 0; from < pegs; from++) {
            for (int to = 0; to < pegs; to++) {
                if (tops[from] < tops[to]) {
                    links.move(twin + (to - from) * tops[from], across[from * pegs + to]);
                }
            }
        }
    }
}
