package dev.benares.bench;

import dev.benares.core.runs.Figures;
import dev.benares.runner.cli.Product;
import java.util.List;

/** The other puzzles and methods against the classic tower by blocks, and the commands that need no database. */
final class VariantsBenchmark {
    private static final String WINDOW = " --count 2^35 --threads 1";

    private VariantsBenchmark() {}

    static void run(Bench bench) {
        double classic = bench.benares(bench.newDatabase(), "solve hanoi --disks 64" + WINDOW)
                .figure("movesPerSecond");
        Bench.print("classic, 2^35 moves, one thread", Figures.rate(classic));
        for (String puzzle : List.of(
                "hanoi --disks 64 --rule cyclic",
                "hanoi --disks 64 --rule adjacent",
                "hanoi --disks 64 --goal B",
                "hanoi --disks 64 --pegs 4 --rule cyclic",
                "rings --rings 64",
                "rings --rings 64 --rule paired")) {
            Product product = bench.newDatabase();
            double rate = bench.benares(product, "solve " + puzzle + WINDOW).figure("movesPerSecond");
            Bench.print(puzzle, Bench.times(rate, classic) + " classic, " + Bench.size(product.file()));
        }
        for (String method : List.of("recursive", "peg-pairs", "alternating")) {
            double rate = bench.benares(bench.newDatabase(), "solve hanoi --disks 30 --threads 1 --method " + method)
                    .figure("movesPerSecond");
            Bench.print("--method " + method, Figures.rate(rate) + ", " + Bench.times(rate, classic) + " blocks");
        }
        Product product = bench.newDatabase();
        double seconds =
                bench.benares(product, "solve legend --method composed").seconds();
        Bench.print(
                "the legend composed, start to exit", Figures.duration(seconds) + ", " + Bench.size(product.file()));
        for (String line : List.of(
                "predict hanoi --disks 100000",
                "peek hanoi --disks 64 --at 2^63",
                "trace hanoi --disks 10",
                "check hanoi --disks 0 --moves /dev/null")) {
            Bench.print(
                    line,
                    Figures.duration(
                            Bench.median(5, () -> bench.benares(product, line).seconds())));
        }
        String launcher = bench.root().resolve("benares").toString();
        String pipe =
                "export JAVA_OPTS=-Xmx256m; \"$0\" moves 1 --count 1e7 --format csv | \"$0\" check hanoi --disks 64 --moves - | grep 'not solved after 10,000,000'";
        Bench.print(
                "10^7 moves piped from moves into check",
                Figures.duration(bench.time(List.of("sh", "-c", pipe, launcher), product.database())
                        .seconds()));
    }
}
