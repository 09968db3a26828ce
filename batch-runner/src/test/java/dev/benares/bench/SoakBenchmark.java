package dev.benares.bench;

import dev.benares.core.grammar.Production;
import dev.benares.core.puzzle.hanoi.Hanoi;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.runner.cli.Child;
import dev.benares.runner.cli.Product;
import dev.benares.runner.cli.SettableClock;
import dev.benares.runner.kind.moves.Filler;
import dev.benares.runner.time.Stopwatch;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;

/** A year of nightly work on a simulated clock, and the size of the open file at the real rate of commits. */
final class SoakBenchmark {
    private static final int NIGHTS = 365;
    private static final List<String> COMMANDS = List.of(
            "resume legend --for 1ms", "show legend", "moves legend --from 1000000 --count 10", "verify legend");

    private SoakBenchmark() {}

    static void run(Bench bench) {
        year(bench, 274, true);
        year(bench, 40, false);
    }

    /** Each night is an attempt of two simulated hours, through the real writer, followed by the real housekeeping. */
    private static void year(Bench bench, int checkpointsANight, boolean timeCommands) {
        Product product = bench.newDatabase();
        SettableClock clock = new SettableClock();
        Instant first = Instant.now().truncatedTo(ChronoUnit.DAYS).minus(Duration.ofDays(NIGHTS + 1));
        Map<String, Double> early = new HashMap<>();
        long earlyHeap = 0;
        long peak = 0;
        for (int night = 0; night < NIGHTS; night++) {
            clock.set(first.plus(Duration.ofDays(night)));
            try (Filler filler = new Filler(product, clock)) {
                Run run = night == 0
                        ? filler.queue(Hanoi.LEGEND, "legend")
                        : filler.store().runs().get(1);
                filler.attempt(run, checkpointsANight, 3L * Production.BLOCK_MOVES, 1, () -> {
                    clock.advance(Duration.ofHours(2).dividedBy(checkpointsANight + 2));
                    return clock.instant();
                });
                peak = Math.max(peak, product.file().toFile().length());
                filler.tidy();
            }
            if (night == 6 && timeCommands) {
                earlyHeap = heap();
                COMMANDS.forEach(line -> early.put(line, seconds(bench, product, line)));
            }
        }
        Bench.print(
                "a year, " + Figures.count((long) NIGHTS * checkpointsANight, "checkpoint") + " in 730 hours",
                Bench.size(product.file()) + " (peak " + Figures.bytes(BigInteger.valueOf(peak)) + "), "
                        + product.sql("SELECT COUNT(*) FROM timings").get(0) + " chunk rows");
        if (timeCommands) {
            Bench.print("heap after the year", Bench.times(heap(), earlyHeap) + " that after a week");
            COMMANDS.forEach(line -> Bench.print(
                    line, Bench.times(seconds(bench, product, line), early.get(line)) + " as long as after a week"));
        }
    }

    /** On a copy, so that the real clock's chunks do not come between the simulated ones. */
    private static double seconds(Bench bench, Product product, String line) {
        Product copy = bench.newDatabase();
        product.ok("db --snapshot", copy.database());
        return Bench.median(3, () -> bench.benares(copy, line).seconds());
    }

    private static long heap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    static void level(Bench bench) {
        Product product = bench.newDatabase();
        long[] peaks = new long[10];
        try (Child solve = product.start("solve legend --threads 1 --for 20m")) {
            Stopwatch watch = new Stopwatch();
            while (solve.isAlive()) {
                int minute = (int) Math.min(peaks.length - 1, watch.elapsed().toMinutes() / 2);
                peaks[minute] = Math.max(peaks[minute], product.file().toFile().length());
                LockSupport.parkNanos(200_000_000);
            }
        }
        Bench.print(
                "the open file's peak in each 2 of 20 minutes, a commit a second",
                Arrays.stream(peaks)
                        .mapToObj(BigInteger::valueOf)
                        .map(Figures::bytes)
                        .collect(Collectors.joining(", ")));
    }
}
