package dev.benares.bench;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Race;
import dev.benares.runner.cli.Child;
import dev.benares.runner.cli.Outcome;
import dev.benares.runner.cli.Product;
import dev.benares.runner.time.Stopwatch;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** What the benchmark's sections share: the launcher, a scratch folder, and one way to print a figure. */
final class Bench {
    static final String HEAP = "-Xmx256m";

    /** A checkout of an earlier version, to compare with. */
    static final Optional<Path> BASELINE =
            Optional.ofNullable(System.getenv("BENARES_BASELINE")).map(Path::of);

    private final Path root;
    private final Path scratch;
    private int databases;

    /** A process from start to exit. */
    record Timed(Outcome outcome, double seconds) {
        /** A figure of the first run that it printed. */
        double figure(String name) {
            return outcome.json().get(0).get(name).asDouble();
        }
    }

    Bench(Path root, Path scratch) {
        this.root = root;
        this.scratch = scratch;
    }

    Path root() {
        return root;
    }

    Path scratch() {
        return scratch;
    }

    Product newDatabase() {
        return new Product(scratch.resolve("db" + databases++));
    }

    /** Runs the launcher as a user would, with 256 MiB of heap. */
    Timed benares(Product product, String line) {
        return benares(product, line, HEAP);
    }

    Timed benares(Product product, String line, String javaOptions) {
        return time(command(line, javaOptions), product.database());
    }

    List<String> command(String line, String javaOptions) {
        List<String> command = new ArrayList<>(List.of(
                "env", "JAVA_OPTS=" + javaOptions, root.resolve("benares").toString()));
        command.addAll(List.of((line + " --json").split(" ")));
        return command;
    }

    Timed time(List<String> command, Path database) {
        Stopwatch watch = new Stopwatch();
        try (Child child = Child.start(command, database)) {
            Outcome outcome = child.finish().expect(0);
            return new Timed(outcome, Figures.seconds(watch.elapsed()));
        }
    }

    Optional<Timed> baseline(Product product, String line) {
        return BASELINE.map(earlier -> new Bench(earlier, scratch).benares(product, line, "-Xmx2g"));
    }

    /** Prints the median of some seconds; and that of the baseline's, taken in turn, if there is one. */
    void race(String what, int rounds, DoubleSupplier now, Supplier<Optional<Double>> earlier) {
        List<Double> before = new ArrayList<>();
        double seconds = median(rounds, () -> {
            earlier.get().ifPresent(before::add);
            return now.getAsDouble();
        });
        print(
                what,
                Figures.duration(seconds)
                        + (before.isEmpty()
                                ? ""
                                : "; the baseline " + Figures.duration(Race.medianOf(before)) + ", "
                                        + times(Race.medianOf(before), seconds) + " that"));
    }

    /** Prints the seconds on one thread and on two. */
    void threads(String what, int rounds, IntToDoubleFunction seconds) {
        Samples taken = new Samples()
                .with("one", () -> seconds.applyAsDouble(1))
                .with("two", () -> seconds.applyAsDouble(2))
                .take(rounds);
        print(
                what + ", one thread and two",
                Figures.duration(taken.median("one")) + " and " + Figures.duration(taken.median("two")) + ": "
                        + taken.times("one", "two"));
    }

    static double median(int times, DoubleSupplier measure) {
        return Race.medianOf(DoubleStream.generate(measure).limit(times).boxed().toList());
    }

    static void print(String what, String figure) {
        System.out.printf("  %-66s %s%n", what, figure);
    }

    static String times(double figure, double baseline) {
        return String.format(Locale.ROOT, "%.2f times", figure / baseline);
    }

    static String size(Path file) {
        return Figures.bytes(BigInteger.valueOf(file.toFile().length()));
    }
}
