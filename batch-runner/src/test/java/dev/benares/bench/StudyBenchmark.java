package dev.benares.bench;

import dev.benares.core.runs.Figures;
import dev.benares.runner.cli.Product;
import dev.benares.runner.cli.Servers;

/** The atlas, and what a small run costs. */
final class StudyBenchmark {
    private static final int TINY_RUNS = 3000;

    private StudyBenchmark() {}

    static void run(Bench bench) {
        String sweep = "solve hanoi --disks 3 --repeat ";
        bench.race(
                "each of 3,000 tiny runs",
                1,
                () -> (bench.benares(bench.newDatabase(), sweep + TINY_RUNS).seconds()
                                - bench.benares(bench.newDatabase(), sweep + 1).seconds())
                        / TINY_RUNS,
                () -> bench.baseline(bench.newDatabase(), sweep + TINY_RUNS).map(timed -> timed.seconds() / TINY_RUNS));

        String atlas = "study " + bench.root().resolve("examples/atlas.toml");
        Product full = bench.newDatabase();
        bench.threads(
                "the atlas",
                1,
                threads -> bench.benares(threads == 1 ? bench.newDatabase() : full, atlas + " --threads " + threads)
                        .seconds());
        Bench.print(
                "the same again, with nothing to do",
                Figures.duration(
                        Bench.median(3, () -> bench.benares(full, atlas).seconds())));

        Product empty = bench.newDatabase();
        bench.benares(empty, "runs");
        Samples tiny = new Samples()
                .with(
                        "alone",
                        () -> bench.benares(empty, "solve hanoi --disks 3").seconds())
                .with(
                        "beside",
                        () -> bench.benares(full, "solve hanoi --disks 3").seconds())
                .take(5);
        Bench.print("a tiny solve beside the atlas, against one alone", tiny.times("beside", "alone"));

        if (Servers.areRunning()) {
            double one = ClusterBenchmark.withWorkers(bench, bench.newDatabase().onPostgres(), 1, 1, atlas)
                    .seconds();
            double two = ClusterBenchmark.withWorkers(bench, bench.newDatabase().onPostgres(), 2, 1, atlas)
                    .seconds();
            Bench.print(
                    "the atlas, one worker and two",
                    Figures.duration(one) + " and " + Figures.duration(two) + ": " + Bench.times(one, two));
        }
    }
}
