package dev.benares.bench;

import dev.benares.cli.Child;
import dev.benares.cli.Product;
import dev.benares.runs.Figures;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** The main job against the textbook recursion in C. */
final class TowerBenchmark {
    private static final int C_DISKS = 32;

    private TowerBenchmark() {}

    static void run(Bench bench) {
        double textbook = textbookRate(bench);
        Bench.print("textbook recursion in C, gcc -O3, storing nothing", Figures.rate(textbook));

        Product main = bench.newDatabase();
        Bench.Timed solve = bench.benares(main, "solve hanoi --disks 36 --threads 1");
        double rate = Math.pow(2, 36) / solve.seconds();
        Bench.print(
                "36 disks, one thread, whole process", Figures.rate(rate) + ", " + Bench.times(rate, textbook) + " C");
        Bench.print("its database", Bench.size(main.file()));

        Bench.print(
                "4 disks, start to exit, new database",
                Figures.duration(Bench.median(
                        5,
                        () -> bench.benares(bench.newDatabase(), "solve hanoi --disks 4")
                                .seconds())));
        Bench.print(
                "4 disks, start to exit",
                Figures.duration(Bench.median(
                        5, () -> bench.benares(main, "solve hanoi --disks 4").seconds())));
        Bench.print(
                "16 disks with their 65,535 rows, start to exit",
                Figures.duration(Bench.median(
                        3,
                        () -> bench.benares(bench.newDatabase(), "solve hanoi --disks 16")
                                .seconds())));

        double near = resumeSeconds(bench, "1");
        double far = resumeSeconds(bench, "2^63");
        Bench.print(
                "resume near move 2^63, start to exit",
                Figures.duration(far) + ", " + Bench.times(far, near) + " that near move 1");

        Product rows = bench.newDatabase();
        long peak = peakSize(rows, "solve hanoi --disks 21 --store rows");
        Bench.print(
                "--store rows, 21 disks: bytes a row at the peak, and at the end",
                (peak >> 21) + ", " + (rows.file().toFile().length() >> 21));
    }

    static double textbookRate(Bench bench) {
        String program = bench.scratch().resolve("textbook").toString();
        String source =
                bench.root().resolve("batch-runner/src/test/c/textbook.c").toString();
        bench.time(List.of("gcc", "-O3", "-o", program, source), bench.scratch());
        return Math.pow(2, C_DISKS)
                / Bench.median(
                        3,
                        () -> bench.time(List.of(program, Integer.toString(C_DISKS)), bench.scratch())
                                .seconds());
    }

    private static double resumeSeconds(Bench bench, String from) {
        Product product = bench.newDatabase();
        bench.benares(product, "solve legend --for 1ms --from " + from);
        return Bench.median(5, () -> bench.benares(product, "resume --for 1ms").seconds());
    }

    private static long peakSize(Product product, String line) {
        AtomicLong peak = new AtomicLong();
        try (Child child = product.start(line)) {
            Child.await(
                    line,
                    () -> peak.accumulateAndGet(product.file().toFile().length(), Math::max) >= 0 && !child.isAlive());
            child.finish().expect(0);
        }
        return peak.get();
    }
}
