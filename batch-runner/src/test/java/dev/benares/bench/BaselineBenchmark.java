package dev.benares.bench;

import dev.benares.runner.cli.Product;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The main jobs, in turn with those of the checkout that {@code BENARES_BASELINE} names. */
final class BaselineBenchmark {
    private BaselineBenchmark() {}

    static void run(Bench bench) {
        if (Bench.BASELINE.isEmpty()) {
            Bench.print("the baseline", "skipped: BENARES_BASELINE is not set");
            return;
        }
        Bench earlier = new Bench(Bench.BASELINE.get(), bench.scratch());
        // By the moves of a fixed time, so that it does not rest on what either counts as working time.
        compare(
                "the legend's moves in 8 s",
                5,
                bench,
                earlier,
                one -> one.benares(bench.newDatabase(), "solve legend --for 8s").figure("measured"));
        Map<Bench, Product> used = Map.of(bench, bench.newDatabase(), earlier, bench.newDatabase());
        used.forEach((one, product) -> one.benares(product, "solve hanoi --disks 4"));
        compare(
                "seconds of a small solve",
                15,
                bench,
                earlier,
                one -> one.benares(used.get(one), "solve hanoi --disks 4").seconds());
        String atlas = "study " + bench.root().resolve("examples/atlas.toml");
        compare(
                "seconds of the atlas",
                2,
                bench,
                earlier,
                one -> one.benares(bench.newDatabase(), atlas, "").seconds());
    }

    private static void compare(String what, int rounds, Bench now, Bench earlier, ToDoubleFunction<Bench> measure) {
        Samples taken = new Samples()
                .with("now", () -> measure.applyAsDouble(now))
                .with("earlier", () -> measure.applyAsDouble(earlier))
                .take(rounds);
        Bench.print(
                what,
                String.format(
                        Locale.ROOT,
                        "%.3g against %.3g: %s",
                        taken.median("now"),
                        taken.median("earlier"),
                        taken.times("now", "earlier")));
    }
}
