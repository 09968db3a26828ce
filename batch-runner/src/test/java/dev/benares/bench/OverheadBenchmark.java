package dev.benares.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The processor time of commands that are nearly all bookkeeping. */
final class OverheadBenchmark {
    private OverheadBenchmark() {}

    static void run(Bench bench) {
        Path boards;
        try {
            boards = Files.write(bench.scratch().resolve("boards"), Collections.nCopies(100_000, "1 2 3/4 5 6/7 0 8"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, String> scripts = new LinkedHashMap<>();
        scripts.put("one small solve", "\"$0\" solve hanoi --disks 10");
        scripts.put("eight at once", "for n in 1 2 3 4 5 6 7 8; do \"$0\" solve hanoi --disks 1$n & done; wait");
        scripts.put("a sweep of 10,000 runs, for 2 s", "\"$0\" solve hanoi --disks 1..50 --repeat 200 --for 2s");
        scripts.put("100,000 one-move boards", "\"$0\" solve slide --boards \"$1\"");
        scripts.forEach((name, script) -> bench.race(
                name + ", processor time",
                1,
                () -> processorSeconds(bench, bench.root(), script, boards),
                () -> Bench.BASELINE.map(root -> processorSeconds(bench, root, script, boards))));
    }

    /** In a database that is already there. */
    private static double processorSeconds(Bench bench, Path root, String script, Path boards) {
        Path database = bench.newDatabase().database();
        String launcher = root.resolve("benares").toString();
        bench.time(List.of(launcher, "solve", "hanoi", "--disks", "1"), database);
        String times = bench.time(
                        List.of(
                                "bash",
                                "-c",
                                "TIMEFORMAT='%U %S'; { time { " + script + "; } >/dev/null 2>&1; } 2>&1",
                                launcher,
                                boards.toString()),
                        database)
                .outcome()
                .out();
        return Arrays.stream(times.strip().replace(',', '.').split(" "))
                .mapToDouble(Double::parseDouble)
                .sum();
    }
}
