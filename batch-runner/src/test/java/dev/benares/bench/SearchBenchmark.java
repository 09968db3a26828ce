package dev.benares.bench;

import dev.benares.core.runs.Figures;
import dev.benares.runner.cli.Child;
import dev.benares.runner.cli.Product;
import dev.benares.runner.time.Stopwatch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Searches and proofs from an empty cache, on one thread, each in turn with the baseline's if there is one. */
final class SearchBenchmark {
    private SearchBenchmark() {}

    static void run(Bench bench) {
        for (String tower : List.of("--rule cyclic --disks 64", "--rule adjacent --disks 18")) {
            Bench.BASELINE.ifPresent(root -> search(new Bench(root, bench.scratch()), "the baseline, " + tower, tower));
            search(bench, tower, tower);
        }
        for (String tower : List.of("--rule cyclic --disks 40", "--rule adjacent --disks 14")) {
            double searching = search(bench, tower, tower);
            Bench.print(
                    "with its proof",
                    Bench.times(search(bench, tower + " --prove", tower + " --prove"), searching) + " that");
        }
    }

    /** Returns the working time. */
    private static double search(Bench bench, String what, String tower) {
        Product product = new Product(bench.scratch().resolve(what).resolve("db"));
        Stopwatch watch = new Stopwatch();
        long peak = 0;
        try (Child child = Child.start(
                bench.command("solve hanoi --pegs 4 --search --method composed --threads 1 " + tower, "-Xmx2g"),
                product.database())) {
            while (child.isAlive()) {
                peak = Math.max(peak, peakBytes(child));
                LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
            }
            JsonNode search = child.finish().expect(0).json().get(0).get("search");
            Bench.print(
                    what,
                    Math.round(Figures.seconds(watch.elapsed())) + " s start to exit, "
                            + Math.round(search.get("seconds").asDouble()) + " s searching, "
                            + Figures.count(search.get("nodes").asLong(), "node") + ", "
                            + Figures.bytes(BigInteger.valueOf(peak)));
            return search.get("seconds").asDouble();
        }
    }

    private static long peakBytes(Child child) {
        try (Stream<String> lines = Files.lines(Path.of("/proc/" + child.pid() + "/status"))) {
            return lines.filter(line -> line.startsWith("VmHWM"))
                    .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException | UncheckedIOException ended) {
            return 0;
        }
    }
}
