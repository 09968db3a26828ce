package dev.benares.bench;

import dev.benares.core.grammar.Production;
import dev.benares.core.puzzle.hanoi.Hanoi;
import dev.benares.core.runs.Figures;
import dev.benares.runner.cli.Product;
import dev.benares.runner.kind.moves.Filler;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Reports of many runs, and of one run with many chunks, in 256 MiB of heap. */
final class ReportBenchmark {
    private ReportBenchmark() {}

    static void run(Bench bench) {
        // The launcher may build itself at its first use.
        bench.benares(bench.newDatabase(), "runs");
        double thousand = report(bench, "1,000 runs", fill(bench.newDatabase(), 1000));
        double tenThousand = report(bench, "10,000 runs", fill(bench.newDatabase(), 10_000));
        Bench.print("ten times the runs", Bench.times(tenThousand, thousand) + " as long");
        Product product = bench.newDatabase();
        try (Filler filler = new Filler(product, Clock.systemUTC())) {
            filler.attempt(filler.queue(Hanoi.LEGEND, "legend"), 100_000, Production.BLOCK_MOVES, 1000, Instant::now);
        }
        report(bench, "one run of 100,000 chunks", product);

        Product atlas = bench.newDatabase();
        bench.benares(atlas, "study " + bench.root().resolve("examples/atlas.toml"));
        report(bench, "the atlas", atlas);
        Product many = bench.newDatabase();
        IntStream.range(0, 3)
                .forEach(part -> bench.benares(many, "solve hanoi --disks 1..10 --repeat 1000 --name part" + part));
        report(bench, "30,000 runs of 1 to 10 disks", many);
    }

    static Product fill(Product product, int count) {
        try (Filler filler = new Filler(product, Clock.systemUTC())) {
            for (int batch = 0; batch < count; batch += 100) {
                filler.store()
                        .database()
                        .atomically(() -> IntStream.range(0, 100)
                                .forEach(i -> filler.attempt(
                                        filler.queue(Hanoi.classic(1 + i % 20), "sweep"),
                                        1,
                                        1 << 20,
                                        1,
                                        Instant::now)));
            }
        }
        return product;
    }

    private static double report(Bench bench, String what, Product product) {
        Path out = Path.of(product.database() + "-report");
        Bench.Timed report = bench.benares(product, "report --out " + out);
        List<Path> files = report.outcome().json().get("files").values().stream()
                .map(name -> out.resolve(name.asString()))
                .toList();
        Path largest = files.stream()
                .filter(file -> file.toString().endsWith(".html"))
                .max(Comparator.comparingLong(file -> file.toFile().length()))
                .orElseThrow();
        long bytes = files.stream().mapToLong(file -> file.toFile().length()).sum();
        Bench.print(
                what,
                Figures.duration(report.seconds()) + ", " + Figures.bytes(BigInteger.valueOf(bytes)) + " in "
                        + Figures.count(files.size(), "file") + ", largest page " + Bench.size(largest));
        return report.seconds();
    }
}
