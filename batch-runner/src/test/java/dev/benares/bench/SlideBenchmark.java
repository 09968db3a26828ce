package dev.benares.bench;

import dev.benares.core.runs.Figures;
import dev.benares.runner.cli.Product;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Shortest solutions of published boards, from cached tables. */
final class SlideBenchmark {
    private static final String LARGE = " --heuristic large";

    private SlideBenchmark() {}

    static void run(Bench bench) {
        if (!Files.isDirectory(reference())) {
            Bench.print("sliding boards", "skipped: " + reference() + " is absent");
            return;
        }
        Product product = bench.newDatabase();
        String korf = "solve slide --new --goal blank-first --threads 1 --boards "
                + reference().resolve("korf100.csv");
        Bench.print(
                "Korf's 100, building the large tables",
                Figures.duration(bench.benares(product, korf + LARGE).figure("seconds")));
        Product old = bench.newDatabase();
        bench.baseline(old, korf);
        bench.race(
                "Korf's 100",
                5,
                () -> bench.benares(product, korf + LARGE).figure("seconds"),
                () -> bench.baseline(old, korf).map(run -> run.figure("seconds")));

        Bench.print(
                "the 17 hardest 4x4 boards, two threads",
                Figures.duration(bench.benares(
                                product,
                                "solve slide --threads 2 --boards "
                                        + reference().resolve("hardest15.csv") + LARGE)
                        .figure("seconds")));

        String two = "solve slide --new --optimal --goal blank-first --threads 1 --boards "
                + chosen(bench, "korf24.csv", "38|40") + LARGE;
        double first = bench.benares(product, two).figure("seconds");
        Bench.print(
                "Korf and Felner's 38 and 40",
                Figures.duration(bench.benares(product, two).figure("seconds")) + "; with the building of tables "
                        + Figures.duration(first));
        String one = "solve slide --new --optimal --goal blank-first --boards " + chosen(bench, "korf24.csv", "25")
                + LARGE + " --threads ";
        bench.threads(
                "their board 25",
                3,
                threads -> bench.benares(product, one + threads).figure("seconds"));
    }

    private static Path reference() {
        return Path.of(System.getProperty("benares.reference"));
    }

    private static Path chosen(Bench bench, String file, String ids) {
        try {
            return Files.write(
                    bench.scratch().resolve(file),
                    Files.readAllLines(reference().resolve(file)).stream()
                            .filter(line -> line.matches("(id|" + ids + "),.*"))
                            .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
