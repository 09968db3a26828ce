package dev.benares.core.puzzle.slide.census;

import dev.benares.core.puzzle.slide.Box;
import dev.benares.core.puzzle.slide.Shape;
import dev.benares.core.search.breadth.StateSpace;
import dev.benares.core.search.breadth.WordMoves;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The blank's cell, whether the tiles' order is odd, and that order's rank without its last digit, which the other two imply.
 * Unreachable orders have numbers too, so that finding half of them is a measurement; their memory is just never touched.
 * Cells are read along the shortest side first, so that a tile leaps over few others. A block is the last eight tiles.
 */
public final class SlideSpace implements StateSpace {
    private static final int BLOCK_TILES = 8;

    private final int tiles;
    private final int blockOrders;
    private final int words;
    /** The blocks of one cell and one parity. */
    private final int plane;

    private final int planes;
    private final int goalPlane;
    /** For each plane, the ways into it. */
    private final List<List<Way>> ways = new ArrayList<>();

    /** From another plane: with no leap, or one within a block, for each parity of that; or else one of whole words. */
    private record Way(
            int plane, List<WordMoves> within, @Nullable RankShift leap) {}

    public SlideSpace(Box box) {
        Shape shape = box.shape();
        tiles = box.cells() - 1;
        int inner = Math.min(tiles, BLOCK_TILES);
        blockOrders = (int) RankShift.factorial(inner);
        words = Math.max(1, blockOrders / 2 / RankShift.IN_A_WORD);
        plane = Math.toIntExact(RankShift.factorial(tiles) / blockOrders);
        planes = 2 * ((box.cells() + 1) / 2);
        List<Integer> axes = Stream.of(0, 1, 2)
                .sorted(Comparator.comparingInt(shape::extent))
                .toList();
        IntUnaryOperator place = cell -> shape.coordinate(cell, axes.get(0))
                + shape.extent(axes.get(0))
                        * (shape.coordinate(cell, axes.get(1))
                                + shape.extent(axes.get(1)) * shape.coordinate(cell, axes.get(2)));
        int[] firstPlane = new int[box.cells()];
        int[] next = {0, planes};
        for (int cell = 0; cell < box.cells(); cell++) {
            firstPlane[cell] = next[shape.distance(cell, 0) % 2];
            next[shape.distance(cell, 0) % 2] += 2;
        }
        goalPlane = firstPlane[tiles];
        Stream.generate(ArrayList<Way>::new).limit(2L * planes).forEach(ways::add);
        for (int exit = 0; exit < box.cells() * Box.WAYS; exit++) {
            int cell = exit / Box.WAYS;
            int other = box.neighbour(cell, exit % Box.WAYS);
            if (other >= 0) {
                addWays(firstPlane[cell], firstPlane[other], place.applyAsInt(cell), place.applyAsInt(other), inner);
            }
        }
    }

    private void addWays(int own, int other, int blank, int target, int inner) {
        int from = target > blank ? target - 1 : target;
        int to = target > blank ? blank : blank - 1;
        int outer = tiles - inner;
        boolean within = from != to && Math.min(from, to) >= outer;
        List<WordMoves> moves = within ? movesOf(new RankShift(inner, from - outer, to - outer)) : List.of();
        RankShift leap = within || from == to ? null : new RankShift(tiles, from, to);
        for (int odd = 0; odd < 2; odd++) {
            ways.get(own + odd).add(new Way(other + ((odd + from + to) & 1), moves, leap));
        }
    }

    private List<WordMoves> movesOf(RankShift leap) {
        List<WordMoves.Builder> moves = List.of(new WordMoves.Builder(), new WordMoves.Builder());
        for (int rank = 0; rank < blockOrders; rank++) {
            moves.get(parity(rank, 2)).add(RankShift.bit(leap.ofRank(rank) / 2), RankShift.bit(rank / 2));
        }
        return moves.stream().map(WordMoves.Builder::build).toList();
    }

    /** Of the sum of a Lehmer code's digits, the last of which has this base. */
    private static int parity(int code, int lastBase) {
        int sum = 0;
        for (int base = lastBase, rest = code; rest > 0; rest /= base++) {
            sum += rest % base;
        }
        return sum & 1;
    }

    /** For the half of all arrangements that an open box reaches. */
    public static BigInteger bytes(int cells) {
        return IntStream.rangeClosed(1, cells)
                .mapToObj(BigInteger::valueOf)
                .reduce(BigInteger.valueOf(Long.BYTES), BigInteger::multiply)
                .divide(BigInteger.valueOf(2 * RankShift.IN_A_WORD));
    }

    @Override
    public int blocks() {
        return planes * plane;
    }

    @Override
    public int blockWords() {
        return words;
    }

    @Override
    public long fullWord() {
        return (1L << RankShift.IN_A_WORD) - 1;
    }

    @Override
    public boolean isBipartite() {
        return true;
    }

    @Override
    public long goal() {
        return (long) goalPlane * plane * words * Long.SIZE;
    }

    @Override
    public void links(int block, Links links) {
        int own = block / plane;
        int number = block - own * plane;
        for (Way way : ways.get(own)) {
            long first = (long) way.plane() * plane * words;
            RankShift leap = way.leap();
            if (!way.within().isEmpty()) {
                links.move(way.plane() * plane + number, way.within().get((own ^ parity(number, BLOCK_TILES + 1)) & 1));
            } else if (leap == null) {
                links.copy(first + (long) number * words, 0, words);
            } else {
                long run = leap.run / 2 / RankShift.IN_A_WORD;
                int length = (int) Math.min(run, words);
                long word = (long) number * words;
                for (long at = word / run, offset = 0; offset < words; at++, offset += length) {
                    links.copy(first + leap.ofRun(at) * run + word % run, (int) offset, length);
                }
            }
        }
    }
}
