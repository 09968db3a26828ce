package dev.benares.bench;

import dev.benares.core.runs.Figures;
import dev.benares.runner.cli.Child;
import dev.benares.runner.cli.Product;
import dev.benares.runner.cli.Servers;
import dev.benares.runner.time.Stopwatch;
import java.math.BigInteger;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** What ten open pages cost a solve in another process, and how soon a page answers with 10,000 runs stored. */
final class LiveBenchmark {
    private static final List<String> PAGES =
            List.of("", "index.html", "runs/10001.html", "index-25.html", "index.html?name=legend&status=running");
    private static final int READERS = 10;
    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    private LiveBenchmark() {}

    static void run(Bench bench) {
        measure(bench, "H2", bench.newDatabase());
        if (Servers.areRunning()) {
            measure(bench, "PostgreSQL", bench.newDatabase().onPostgres());
        } else {
            Bench.print("PostgreSQL", "skipped: BENARES_TEST_SERVERS is not set");
        }
    }

    private static void measure(Bench bench, String where, Product product) {
        ReportBenchmark.fill(product, 10_000);
        product.ok("solve legend --for 1ms");
        String db = " --db " + product.location();
        try (Child server = Child.start(bench.command("serve --port 0" + db, Bench.HEAP), product.database())
                        .awaitMessage("Serving");
                Child solve = Child.start(
                                bench.command("resume legend --threads 1 --verbose" + db, Bench.HEAP),
                                product.database())
                        .awaitCheckpoint()) {
            String url = server.messages().replaceFirst("(?s).*Serving (\\S+).*", "$1");
            rate(solve, url, READERS, new CopyOnWriteArrayList<>(), 30);
            List<Double> waits = new CopyOnWriteArrayList<>();
            Samples samples = new Samples()
                    .with("alone", () -> rate(solve, url, 0, waits, 6))
                    .with("watched", () -> rate(solve, url, READERS, waits, 6))
                    .take(11);
            Bench.print(
                    where + ": one thread's rate with ten pages open",
                    samples.times("watched", "alone") + " that with none");
            List<Double> sorted = waits.stream().sorted().toList();
            Bench.print(
                    where + ": a page's answer, median, 99th percentile and longest",
                    DoubleStream.of(0.5, 0.99, 1)
                            .mapToObj(share -> Figures.duration(sorted.get((int) (share * (sorted.size() - 1)))))
                            .collect(Collectors.joining(", ")));
        }
    }

    /** From one checkpoint to a later one, while so many readers ask as the page's script does. */
    private static double rate(Child solve, String url, int readers, List<Double> waits, int checkpoints) {
        AtomicBoolean over = new AtomicBoolean();
        List<CompletableFuture<Void>> pages = IntStream.range(0, readers)
                .mapToObj(i -> CompletableFuture.runAsync(
                        () -> read(url + PAGES.get(i % PAGES.size()), over, waits), work -> new Thread(work).start()))
                .toList();
        BigInteger before = solve.awaitCheckpoint().reported();
        Stopwatch watch = new Stopwatch();
        // Asleep for most of the time, since looking for a checkpoint takes a core.
        LockSupport.parkNanos(Duration.ofMillis(1000L * checkpoints - 300).toNanos());
        double rate =
                solve.awaitCheckpoint().reported().subtract(before).doubleValue() / Figures.seconds(watch.elapsed());
        over.set(true);
        pages.forEach(CompletableFuture::join);
        return rate;
    }

    private static void read(String url, AtomicBoolean over, List<Double> waits) {
        while (!over.get()) {
            Stopwatch watch = new Stopwatch();
            int status = CLIENT.sendAsync(
                            HttpRequest.newBuilder(URI.create(url)).build(), HttpResponse.BodyHandlers.discarding())
                    .join()
                    .statusCode();
            if (status != 200) {
                throw new IllegalStateException(url + " answered " + status);
            }
            waits.add(Figures.seconds(watch.elapsed()));
            LockSupport.parkNanos(Duration.ofMillis(600).toNanos());
        }
    }
}
