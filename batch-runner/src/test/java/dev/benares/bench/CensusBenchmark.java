package dev.benares.bench;

import java.util.List;

/** Censuses, against an earlier version and on two threads. */
final class CensusBenchmark {
    private CensusBenchmark() {}

    static void run(Bench bench) {
        for (String puzzle : List.of("slide --shape 3x4", "hanoi --pegs 4 --disks 14")) {
            String line = "census " + puzzle + " --threads ";
            bench.race(
                    puzzle,
                    1,
                    () -> seconds(bench, line + 1),
                    () -> bench.baseline(bench.newDatabase(), line + 1).map(run -> run.figure("seconds")));
        }
        bench.threads(
                "hanoi --pegs 4 --disks 15",
                3,
                threads -> seconds(bench, "census hanoi --pegs 4 --disks 15 --threads " + threads));
    }

    private static double seconds(Bench bench, String line) {
        return bench.benares(bench.newDatabase(), line).figure("seconds");
    }
}
