package dev.benares.bench;

import dev.benares.core.runs.Figures;
import dev.benares.report.charts.Axis;
import dev.benares.report.text.TextTable;
import dev.benares.runner.cli.Child;
import dev.benares.runner.cli.Product;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The main job's figures, each beside its baseline and its target. */
final class SpeedBenchmark {
    private static final int ROUNDS = 5;
    private static final int C_DISKS = 32;
    private static final long ROWS = (1 << 22) - 1;

    private final Bench bench;
    private final TextTable table = new TextTable(
            List.of("what", "measured", "baseline", "of it", "ratio (range)", "target", "met"),
            Set.of("measured", "of it"));

    private SpeedBenchmark(Bench bench) {
        this.bench = bench;
    }

    static void run(Bench bench) {
        SpeedBenchmark speed = new SpeedBenchmark(bench);
        speed.enumerating();
        speed.rows();
        speed.starting();
        System.out.print(speed.table.toString().indent(2));
    }

    private void enumerating() {
        String textbook = bench.scratch().resolve("textbook").toString();
        bench.time(
                List.of(
                        "gcc",
                        "-O3",
                        "-o",
                        textbook,
                        bench.root()
                                .resolve("batch-runner/src/test/c/textbook.c")
                                .toString()),
                bench.scratch());
        Samples rates = new Samples()
                .with("--replay-all", () -> rate("--disks 33 --threads 1 --replay-all"))
                .with(
                        "recursion in C",
                        () -> Math.pow(2, C_DISKS)
                                / bench.time(List.of(textbook, Integer.toString(C_DISKS)), bench.scratch())
                                        .seconds())
                .with(
                        "36 disks, whole process",
                        () -> Math.pow(2, 36) / seconds(bench.newDatabase(), "solve hanoi --disks 36 --threads 1"))
                .with("bare loop", () -> printedBy(BareLoop.class, 1L << 37, 1))
                .with("blocks, one thread", () -> rate("--disks 64 --for 15s --threads 1"))
                .with("blocks, two threads", () -> rate("--disks 64 --for 15s --threads 2"))
                .with("bare loop, two threads", () -> printedBy(BareLoop.class, 1L << 37, 2))
                .take(ROUNDS);
        compare(rates, "blocks, one thread", "recursion in C", 10);
        compare(rates, "36 disks, whole process", "recursion in C", 5);
        compare(rates, "blocks, one thread", "bare loop", 0.8);
        compare(rates, "blocks, two threads", "blocks, one thread", 1.8);
        compare(rates, "bare loop, two threads", "bare loop", 0);
        compare(rates, "--replay-all", "recursion in C", 1);
    }

    private void rows() {
        Samples rates = new Samples()
                .with(
                        "plain step, keyed by run and step",
                        () -> printedBy(PlainStep.class, bench.newDatabase().database(), ROWS, "run, step"))
                .with("--store rows", () -> rate("--disks 22 --threads 1 --store rows"))
                .with(
                        "plain step, keyed by one number",
                        () -> printedBy(PlainStep.class, bench.newDatabase().database(), ROWS, "step"))
                .take(ROUNDS);
        compare(rates, "--store rows", "plain step, keyed by run and step", 2);
        compare(rates, "--store rows", "plain step, keyed by one number", 0);
    }

    private void starting() {
        Product used = bench.newDatabase();
        String small = "solve hanoi --disks 4";
        seconds(used, small);
        Samples times = new Samples()
                .with("a small solve", () -> seconds(used, small))
                .with("the same, new database", () -> seconds(bench.newDatabase(), small))
                .with(
                        "java -jar, no class archive",
                        () -> bench.time(
                                        List.of(
                                                Child.JAVA,
                                                "-jar",
                                                System.getProperty("benares.jar"),
                                                "solve",
                                                "hanoi",
                                                "--disks",
                                                "4"),
                                        used.database())
                                .seconds())
                .with("predict", () -> seconds(used, "predict hanoi --disks 64"))
                .with("peek", () -> seconds(used, "peek hanoi --disks 64 --at 2^63"))
                .with("empty Java program", () -> java(EmptyProgram.class).seconds())
                .take(3 * ROUNDS);
        for (String name : List.of("a small solve", "the same, new database")) {
            String baseline = "java -jar, no class archive";
            addTimes(
                    times,
                    name,
                    baseline,
                    times.times(name, baseline),
                    "half, or 1.5 s",
                    times.ratio(name, baseline) <= 0.5 || times.median(name) < 1.5);
        }
        for (String name : List.of("predict", "peek")) {
            double more = times.median(name) - times.median("empty Java program");
            addTimes(times, name, "empty Java program", Figures.duration(more) + " more", "250 ms more", more <= 0.25);
        }
    }

    /** A target of 0 is none. */
    private void compare(Samples rates, String name, String baseline, double target) {
        table.add(
                name,
                Figures.rate(rates.median(name)),
                baseline,
                Figures.rate(rates.median(baseline)),
                rates.times(name, baseline),
                target == 0 ? "" : Axis.plain(target) + " times",
                target == 0 ? "" : word(rates.ratio(name, baseline) >= target));
    }

    private void addTimes(Samples times, String name, String baseline, String ratio, String target, boolean met) {
        table.add(
                name,
                Figures.duration(times.median(name)),
                baseline,
                Figures.duration(times.median(baseline)),
                ratio,
                target,
                word(met));
    }

    private static String word(boolean met) {
        return met ? "yes" : "NO";
    }

    private double rate(String options) {
        return bench.benares(bench.newDatabase(), "solve hanoi " + options).figure("movesPerSecond");
    }

    private double seconds(Product product, String line) {
        return bench.benares(product, line).seconds();
    }

    private double printedBy(Class<?> program, Object... arguments) {
        return Double.parseDouble(java(program, arguments).outcome().out());
    }

    /** With the collector and the heap that Benares is given. */
    private Bench.Timed java(Class<?> program, Object... arguments) {
        Stream<String> java = Stream.of(
                Child.JAVA,
                "-XX:+UseSerialGC",
                Bench.HEAP,
                "-cp",
                System.getProperty("java.class.path"),
                program.getName());
        return bench.time(
                Stream.concat(java, Arrays.stream(arguments).map(String::valueOf))
                        .toList(),
                bench.scratch());
    }
}
