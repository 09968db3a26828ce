package dev.benares.core.puzzle.slide;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Draws boards, each as likely as any other that can reach the goal. */
public final class Scrambles {
    private final Board goal;
    private final List<Regions.Region> regions;
    private final int[] stepsHome;
    private final int[] reachable;

    public Scrambles(Board goal) {
        this.goal = goal;
        this.regions = new Regions(goal.box(), goal.blank()).all();
        this.stepsHome = goal.box().distancesFrom(goal.blank());
        this.reachable = IntStream.range(0, stepsHome.length)
                .filter(cell -> stepsHome[cell] >= 0)
                .toArray();
    }

    /** Each part of the box is mixed with the blank at home, and the blank then goes by a fixed way to any cell. */
    public Board next(Random random) {
        int[] tiles = goal.tiles();
        for (Regions.Region region : regions) {
            int[] cells = region.cells;
            if (region.ring) {
                for (int turns = random.nextInt(cells.length); turns > 0; turns--) {
                    IntStream.range(1, cells.length).forEach(i -> swap(tiles, cells[i - 1], cells[i]));
                }
            } else if (cells.length > 2) {
                boolean odd = false;
                for (int i = cells.length - 1; i > 1; i--) {
                    int other = random.nextInt(i + 1);
                    swap(tiles, cells[i], cells[other]);
                    odd ^= other != i;
                }
                swap(tiles, cells[0], cells[odd ? 1 : 0]);
            }
        }
        Deque<Integer> way = new ArrayDeque<>(List.of(reachable[random.nextInt(reachable.length)]));
        while (stepsHome[way.getFirst()] > 0) {
            int cell = way.getFirst();
            way.push(IntStream.range(0, Box.WAYS)
                    .map(one -> goal.box().neighbour(cell, one))
                    .filter(next -> next >= 0 && stepsHome[next] < stepsHome[cell])
                    .findFirst()
                    .orElseThrow());
        }
        int blank = way.pop();
        for (int cell : way) {
            swap(tiles, blank, cell);
            blank = cell;
        }
        return new Board(goal.box(), tiles);
    }

    private static void swap(int[] tiles, int one, int other) {
        int tile = tiles[one];
        tiles[one] = tiles[other];
        tiles[other] = tile;
    }
}
