package dev.benares.bench;

import dev.benares.report.runs.Figures;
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
        double one = solve(bench, 1, 1, "1s").get("movesPerSecond").asDouble();
        double two = solve(bench, 2, 1, "1s").get("movesPerSecond").asDouble();
        Bench.print("one worker of one thread", Figures.rate(one));
        Bench.print("two", Figures.rate(two) + ", " + Bench.times(two, one) + " one");
        solve(bench, 2, 2, "1ms");
    }

    private static JsonNode solve(Bench bench, int count, int threads, String checkpoint) {
        Product product = bench.newDatabase().onPostgres();
        product.ok("runs");
        String broker = Servers.get().broker();
        List<Child> workers = IntStream.range(0, count)
                .mapToObj(i -> product.start("worker --threads " + threads + " --broker", broker)
                        .awaitMessage("ready"))
                .toList();
        try (Child manager =
                product.start("solve legend --json --for 30s --checkpoint " + checkpoint + " --broker", broker)) {
            JsonNode run = manager.finish().expect(0).json().get(0);
            if (checkpoint.equals("1ms")) {
                double chunks = Double.parseDouble(
                        product.sql("SELECT COUNT(*) FROM timings").get(0));
                Bench.print(
                        "chunks committed, each of about a millisecond's work",
                        Figures.rate(chunks / run.get("seconds").asDouble()));
            }
            return run;
        } finally {
            workers.forEach(Child::close);
        }
    }
}
