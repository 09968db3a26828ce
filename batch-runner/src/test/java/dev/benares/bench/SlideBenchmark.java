package dev.benares.bench;

import dev.benares.report.runs.Figures;
import dev.benares.runner.time.Stopwatch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Korf's hundred boards against plain Manhattan-distance IDA*, and the 3×4 census. */
final class SlideBenchmark {

    private final int[] tiles;
    private final int[][] neighbours = new int[16][];
    private final int[][] distances = new int[16][16];
    private long nodes;

    private SlideBenchmark(int[] tiles) {
        this.tiles = tiles;
        for (int cell = 0; cell < 16; cell++) {
            int here = cell;
            Arrays.setAll(distances[cell], other -> Math.abs(here / 4 - other / 4) + Math.abs(here % 4 - other % 4));
            neighbours[cell] = IntStream.range(0, 16)
                    .filter(other -> distances[here][other] == 1)
                    .toArray();
        }
    }

    static void run(Bench bench) {
        Path korf = Path.of(System.getProperty("benares.reference"), "korf100.csv");
        if (Files.exists(korf)) {
            korf(bench, korf);
        } else {
            Bench.print("Korf's 100", "skipped: " + korf + " is absent");
        }
        Bench.Timed census = bench.benares(bench.newDatabase(), "census slide --shape 3x4", "-Xmx512m");
        Bench.print(
                "the 3x4 census in 512 MiB of heap",
                Figures.duration(census.seconds()) + ", "
                        + census.outcome().json().get(0).get("verdict").asString());
    }

    private static void korf(Bench bench, Path file) {
        String line = "solve slide --goal blank-first --threads 1 --boards " + file;
        double first = bench.benares(bench.newDatabase(), line).figure("seconds");
        Bench.Timed cached = bench.benares(bench.newDatabase(), line);
        double seconds = cached.figure("seconds");
        Bench.print(
                "Korf's 100, one thread, tables cached",
                Figures.duration(seconds) + "; building the tables adds " + Figures.duration(first - seconds));
        long nodes = 0;
        Stopwatch watch = new Stopwatch();
        for (JsonNode board : cached.outcome().json().get(0).get("boards")) {
            SlideBenchmark search = new SlideBenchmark(
                    Arrays.stream(board.get("board").asString().split("[ /]"))
                            .mapToInt(Integer::parseInt)
                            .toArray());
            if (search.length() != Integer.parseInt(board.get("measured").asString())) {
                throw new AssertionError("The baseline finds another length for " + board);
            }
            nodes += search.nodes;
        }
        double baseline = Figures.seconds(watch.elapsed());
        Bench.print(
                "plain Manhattan IDA*, run in full",
                Figures.duration(baseline) + " for " + Figures.count(nodes, "node") + ", "
                        + Bench.times(baseline, seconds) + " as long");
    }

    private int length() {
        int blank = IntStream.range(0, 16)
                .filter(cell -> tiles[cell] == 0)
                .findFirst()
                .orElseThrow();
        int estimate = IntStream.range(0, 16)
                .filter(cell -> cell != blank)
                .map(cell -> distances[cell][tiles[cell]])
                .sum();
        return IntStream.iterate(estimate, bound -> bound + 2)
                .filter(bound -> descend(blank, -1, bound, estimate))
                .findFirst()
                .orElseThrow();
    }

    private boolean descend(int blank, int cameFrom, int left, int estimate) {
        for (int cell : neighbours[blank]) {
            if (cell != cameFrom) {
                nodes++;
                int tile = tiles[cell];
                int next = estimate - distances[cell][tile] + distances[blank][tile];
                if (next < left) {
                    tiles[blank] = tile;
                    if (next == 0 || descend(cell, blank, left - 1, next)) {
                        return true;
                    }
                    tiles[cell] = tile;
                }
            }
        }
        return false;
    }
}
