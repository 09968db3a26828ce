package dev.benares.bench;

import dev.benares.core.runs.Figures;
import dev.benares.runner.cli.Child;
import dev.benares.runner.cli.Product;
import dev.benares.runner.cli.Servers;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Workers against one worker, and the most that manager and database can commit. */
final class ClusterBenchmark {
    private ClusterBenchmark() {}

    static void run(Bench bench) {
        if (!Servers.areRunning()) {
            Bench.print("workers", "skipped: BENARES_TEST_SERVERS is not set");
            return;
        }
        double one = solve(bench, bench.newDatabase().onPostgres(), 1, 1, "1s")
                .get("movesPerSecond")
                .asDouble();
        double two = solve(bench, bench.newDatabase().onPostgres(), 2, 1, "1s")
                .get("movesPerSecond")
                .asDouble();
        Bench.print("one worker of one thread", Figures.rate(one));
        Bench.print("two", Figures.rate(two) + ", " + Bench.times(two, one) + " one");
        double now = chunksASecond(bench);
        Bench.print(
                "chunks committed, each of about a millisecond's work",
                Figures.rate(now)
                        + Bench.BASELINE
                                .map(root -> chunksASecond(new Bench(root, bench.scratch())))
                                .map(before ->
                                        ", " + Bench.times(now, before) + " the baseline's " + Figures.rate(before))
                                .orElse(""));
    }

    private static double chunksASecond(Bench bench) {
        Product product = bench.newDatabase().onPostgres();
        double seconds = solve(bench, product, 2, 2, "1ms").get("seconds").asDouble();
        return Double.parseDouble(product.sql("SELECT COUNT(*) FROM timings").get(0)) / seconds;
    }

    private static JsonNode solve(Bench bench, Product product, int count, int threads, String checkpoint) {
        return withWorkers(bench, product, count, threads, "solve legend --for 45s --checkpoint " + checkpoint)
                .outcome()
                .json()
                .get(0);
    }

    static Bench.Timed withWorkers(Bench bench, Product product, int count, int threads, String line) {
        String db = " --db " + product.server();
        String both = db + " --broker " + Servers.get().broker();
        bench.benares(product, "runs" + db);
        List<Child> workers = IntStream.range(0, count)
                .mapToObj(i -> Child.start(
                                bench.command("worker --threads " + threads + both, Bench.HEAP), product.database())
                        .awaitMessage("ready"))
                .toList();
        try {
            return bench.benares(product, line + both);
        } finally {
            workers.forEach(Child::close);
        }
    }
}
