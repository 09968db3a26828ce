package dev.benares.runner.app;

import static java.math.BigInteger.ONE;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.Solver;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Race;
import dev.benares.report.json.Json;
import dev.benares.runner.time.Stopwatch;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How fast one method produces and checks a puzzle's moves on this machine, in memory.
 *
 * @param slowest of some samples, in moves a second; likewise {@code median} and {@code fastest}
 */
public record RateTrial(SolvingMethod method, int threads, double slowest, double median, double fastest) {
    private static final Duration SAMPLE = Duration.ofMillis(150);
    private static final int SAMPLES = 5;

    /** Taken first and thrown away, while the JVM compiles the method. */
    private static final int WARMING_SAMPLES = 3;

    /** No thread gets this far in a sample, and a range's moves are counted in a long. */
    private static final BigInteger LONGEST_RANGE = BigInteger.ONE.shiftLeft(40);

    /** Times a method for just over a second. The puzzle must take at least one move. */
    static RateTrial of(Puzzle puzzle, SolvingMethod method, int threads) {
        List<Solver> solvers = Stream.generate(() -> new Solver(puzzle, method, false))
                .limit(threads)
                .toList();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Double> rates = new ArrayList<>();
            for (int sample = -WARMING_SAMPLES; sample < SAMPLES; sample++) {
                double rate = sample(puzzle.formula().moves(), solvers, pool);
                if (sample >= 0) {
                    rates.add(rate);
                }
            }
            return new RateTrial(method, threads, Collections.min(rates), Race.medianOf(rates), Collections.max(rates));
        } finally {
            pool.shutdown();
        }
    }

    private static double sample(BigInteger moves, List<Solver> solvers, ExecutorService pool) {
        Stopwatch watch = new Stopwatch();
        BigInteger share = moves.divide(BigInteger.valueOf(solvers.size()));
        List<CompletableFuture<Double>> counts = IntStream.range(0, solvers.size())
                .mapToObj(thread -> CompletableFuture.supplyAsync(
                        () -> movesChecked(
                                solvers.get(thread),
                                new MoveRange(
                                        share.multiply(BigInteger.valueOf(thread))
                                                .add(ONE),
                                        share.max(ONE).min(LONGEST_RANGE)),
                                watch),
                        pool))
                .toList();
        return counts.stream().mapToDouble(CompletableFuture::join).sum() / Figures.seconds(watch.elapsed());
    }

    /** By the referee's count. A short range is solved again and again until the time is up. */
    private static double movesChecked(Solver solver, MoveRange range, Stopwatch watch) {
        double checked = 0;
        do {
            checked += solver.solve(range, () -> watch.exceeds(SAMPLE))
                    .stretch()
                    .range()
                    .count()
                    .doubleValue();
        } while (!watch.exceeds(SAMPLE));
        return checked;
    }

    private static BigDecimal seconds(BigInteger moves, double rate) {
        return new BigDecimal(moves).divide(BigDecimal.valueOf(rate), new MathContext(6));
    }

    /** As in "54.1 years to 61.7 years". */
    String timeFor(BigInteger moves) {
        return Figures.duration(seconds(moves, fastest)) + " to " + Figures.duration(seconds(moves, slowest));
    }

    String rates() {
        return Figures.rate(slowest) + " to " + Figures.rate(fastest);
    }

    Json json(BigInteger moves) {
        return new Json()
                .with("method", method)
                .with("threads", threads)
                .with("slowestRate", slowest)
                .with("medianRate", median)
                .with("fastestRate", fastest)
                .with("leastSeconds", seconds(moves, fastest).toPlainString())
                .with("mostSeconds", seconds(moves, slowest).toPlainString())
                .with("time", timeFor(moves));
    }
}
