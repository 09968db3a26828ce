package dev.benares.core.puzzle.slide;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Whether a board can reach a goal, decided without a search. A ring of cells only rotates its tiles; any other
 * biconnected block of a grid allows every even permutation (Wilson, 1974).
 */
public record Solvability(boolean solvable, Supplier<String> wording) {
    private Solvability(boolean solvable, String reason) {
        this(solvable, () -> reason);
    }

    public String reason() {
        return wording.get();
    }

    public static Solvability of(Board board, Board goal) {
        Box box = board.box();
        int[] homes = board.homesIn(goal);
        int target = goal.blank();
        if (box.walls().isEmpty() && !box.shape().isLine()) {
            int steps = box.shape().distance(board.blank(), target);
            int[] cells = new int[homes.length];
            Arrays.setAll(cells, cell -> cell);
            boolean odd = isOdd(homes, cells);
            boolean agree = odd == (steps % 2 == 1);
            return new Solvability(
                    agree,
                    () -> "The board is an " + (odd ? "odd" : "even") + " permutation of the goal, and the blank is "
                            + steps
                            + (steps == 1 ? " step" : " steps")
                            + " from its cell there. Every move changes both parities, "
                            + (agree ? "and they agree." : "so they can never agree."));
        }
        if (!bringBlankHome(box, homes, board.blank(), target)) {
            return new Solvability(false, "Walls cut the blank off from cell " + (target + 1) + ", where it belongs.");
        }
        return byRegions(
                new Regions(box, target), homes, goal.tiles(), box.shape().isLine());
    }

    /** How many boards can reach a goal that has its blank in this cell: (mn)!/2 in an open box. */
    public static BigInteger reachable(Box box, int blank) {
        Regions regions = new Regions(box, blank);
        BigInteger count = BigInteger.valueOf(regions.reached());
        for (Regions.Region region : regions.all()) {
            int tiles = region.cells.length;
            count = count.multiply(IntStream.rangeClosed(region.ring ? tiles : 3, tiles)
                    .mapToObj(BigInteger::valueOf)
                    .reduce(ONE, BigInteger::multiply));
        }
        return count;
    }

    private static boolean bringBlankHome(Box box, int[] homes, int start, int target) {
        int[] distances = box.distancesFrom(target);
        int blank = start;
        for (int way = 0; distances[blank] > 0; way = (way + 1) % Box.WAYS) {
            int next = box.neighbour(blank, way);
            if (next >= 0 && distances[next] < distances[blank]) {
                homes[blank] = homes[next];
                homes[next] = target;
                blank = next;
            }
        }
        return blank == target;
    }

    private static Solvability byRegions(Regions regions, int[] homes, int[] goalTiles, boolean line) {
        for (int cell = 0; cell < homes.length; cell++) {
            if (homes[cell] != cell
                    && (regions.regionOf(cell) < 0 || regions.regionOf(cell) != regions.regionOf(homes[cell]))) {
                return new Solvability(
                        false,
                        (line
                                        ? "In a single row or column the tiles keep their order, so tile "
                                        : "The walls confine each tile to its part of the box, so tile ")
                                + goalTiles[homes[cell]] + " can never reach cell " + (homes[cell] + 1)
                                + " with the blank in its place.");
            }
        }
        for (Regions.Region region : regions.all()) {
            if (region.ring ? !isRotation(homes, region.cells) : isOdd(homes, region.cells)) {
                return new Solvability(
                        false,
                        "The " + region.cells.length + " tiles in the part of the box that has cell "
                                + (region.cells[0] + 1)
                                + (region.ring
                                        ? " can only go round in a ring, and they are in another order."
                                        : " are an odd permutation of the goal, and only even ones can be reached."));
            }
        }
        return new Solvability(
                true,
                line
                        ? "The tiles are in the goal's order, so sliding the blank to its cell solves it."
                        : "With the blank in its cell, every tile is in its own part of the box, and each part is only rotated or evenly permuted.");
    }

    private static boolean isRotation(int[] homes, int[] ring) {
        int shift = IntStream.range(0, ring.length)
                .filter(i -> ring[i] == homes[ring[0]])
                .findFirst()
                .orElseThrow();
        return IntStream.range(0, ring.length).allMatch(i -> homes[ring[i]] == ring[(i + shift) % ring.length]);
    }

    /** Sorts the cells by swaps, and counts those. The tiles of the cells must all belong among them. */
    private static boolean isOdd(int[] homes, int[] cells) {
        boolean odd = false;
        for (int cell : cells) {
            while (homes[cell] != cell) {
                int home = homes[cell];
                homes[cell] = homes[home];
                homes[home] = home;
                odd = !odd;
            }
        }
        return odd;
    }
}
