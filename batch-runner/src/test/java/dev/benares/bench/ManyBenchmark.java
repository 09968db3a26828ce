package dev.benares.bench;

import dev.benares.core.runs.Figures;
import dev.benares.runner.cli.Child;
import dev.benares.runner.cli.Product;
import dev.benares.runner.time.Stopwatch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.commons.io.function.Uncheck;

/** What thousands of runs cost {@code status} and the last good copy. */
final class ManyBenchmark {
    private static final int REPEATS = 1000;

    private ManyBenchmark() {}

    static void run(Bench bench) {
        Path study = bench.scratch().resolve("many.toml");
        String tables = Stream.of("a", "b", "c")
                .map(name -> "[[solve]]\npuzzle = 'hanoi'\nname = '" + name + "'\ndisks = '1..10'\nrepeat = " + REPEATS
                        + "\n")
                .collect(Collectors.joining());
        Uncheck.run(() -> Files.writeString(study, tables));
        Product many = study(bench, "30,000 runs", study);

        Product earlier = bench.newDatabase();
        Optional<Bench> baseline = Bench.BASELINE.map(root -> new Bench(root, bench.scratch()));
        baseline.ifPresent(old -> studySeconds(old, earlier, study));
        bench.race(
                "status of 30,000 runs, processor time",
                3,
                () -> statusSeconds(bench, many),
                () -> baseline.map(old -> statusSeconds(old, earlier)));

        study(bench, "the atlas", bench.root().resolve("examples/atlas.toml"));
    }

    private static Product study(Bench bench, String what, Path file) {
        Product product = bench.newDatabase();
        double seconds = studySeconds(bench, product, file);
        double copy = copySeconds(product);
        Bench.print(
                "the last good copy of " + what,
                String.format(
                        Locale.ROOT,
                        "%s of the study's %s: 1/%.0f",
                        Figures.duration(copy),
                        Figures.duration(seconds),
                        seconds / copy));
        return product;
    }

    /** It may take longer than {@link Child#finish} waits. */
    private static double studySeconds(Bench bench, Product product, Path file) {
        Stopwatch watch = new Stopwatch();
        try (Child child = Child.start(bench.command("study " + file, ""), product.database())) {
            ProcessHandle.of(child.pid()).ifPresent(process -> process.onExit().join());
            child.finish().expect(0);
            return Figures.seconds(watch.elapsed());
        }
    }

    /** A copy's comment begins with the nanoseconds that it took. */
    private static double copySeconds(Product product) {
        try (ZipFile copy = new ZipFile(product.file() + ".good-1.zip")) {
            return Long.parseLong(copy.getComment().split(" ", -1)[0]) / 1e9;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** User and system time of the whole process. */
    private static double statusSeconds(Bench bench, Product product) {
        List<String> command =
                new ArrayList<>(List.of("bash", "-c", "LC_NUMERIC=C TIMEFORMAT='%U %S'; time \"$@\" 2>&1", "bash"));
        command.addAll(bench.command("status", ""));
        return Arrays.stream(bench.time(command, product.database())
                        .outcome()
                        .err()
                        .strip()
                        .split(" "))
                .mapToDouble(Double::parseDouble)
                .sum();
    }
}
