package dev.benares.bench;

import dev.benares.core.runs.Figures;
import dev.benares.runner.cli.Product;
import java.util.List;
import java.util.Map;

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
        ring(bench);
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

    /** The ring of four pegs, in turn with the classic tower. */
    private static void ring(Bench bench) {
        Product product = bench.newDatabase();
        Samples samples = new Samples();
        Map.of("classic", "solve hanoi --disks 64", "ring", "solve hanoi --disks 64 --pegs 4 --rule cyclic")
                .forEach((name, solve) -> samples.with(
                                name,
                                () -> bench.benares(product, solve + " --count 2^37 --threads 1")
                                        .figure("movesPerSecond"))
                        .with(
                                name + " composed",
                                () -> bench.benares(bench.newDatabase(), solve + " --method composed")
                                        .seconds()));
        samples.take(5);
        Bench.print("the ring of four pegs, 2^37 moves, one thread", samples.times("ring", "classic") + " classic");
        Bench.print(
                "its 64 disks composed, start to exit",
                Figures.duration(samples.median("ring composed")) + ", "
                        + samples.times("ring composed", "classic composed") + " the legend");
    }
}
