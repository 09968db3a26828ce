package dev.benares.bench;

import dev.benares.core.puzzle.hanoi.CallTrace;
import dev.benares.core.runs.Figures;
import dev.benares.report.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ten thousand answers, graded in one call. */
final class GradingBenchmark {
    private static final int ANSWERS = 10_000;

    private GradingBenchmark() {}

    static void run(Bench bench) {
        for (int smallest : List.of(1, 10)) {
            Path tasks = bench.scratch().resolve("tasks.jsonl");
            Path answers = bench.scratch().resolve("answers.jsonl");
            IntUnaryOperator disks = id -> smallest + id % (11 - smallest);
            write(tasks, id -> new Json().with("id", id).with("puzzle", "hanoi").with("disks", disks.applyAsInt(id)));
            write(
                    answers,
                    id -> new Json().with("id", id).with("answer", answer(disks.applyAsInt(id), id / 10 % 2 == 0)));
            String line = "check tasks --require-optimal --tasks " + tasks + " --answers " + answers;
            Bench.print(
                    "10,000 answers of " + smallest + " to 10 disks, " + Bench.size(answers) + ", start to exit",
                    Figures.duration(Bench.median(
                            3, () -> bench.benares(bench.newDatabase(), line).seconds())));
        }
    }

    private static String answer(int disks, boolean listed) {
        Stream<CallTrace.Line> moves = CallTrace.of(disks).stream().filter(line -> line.step() > 0);
        return listed
                ? moves.map(move -> List.of(
                                        move.disks(),
                                        move.from().charAt(0) - 'A',
                                        move.to().charAt(0) - 'A')
                                .toString())
                        .collect(Collectors.joining(", ", "The answer is\nmoves = [", "]"))
                : moves.map(move -> "Move disk " + move.disks() + " from " + move.from() + " to " + move.to())
                        .collect(Collectors.joining("\n"));
    }

    private static void write(Path file, IntFunction<Json> line) {
        try (Writer out = Files.newBufferedWriter(file)) {
            IntStream.range(0, ANSWERS).forEach(id -> Json.print(line.apply(id), out));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
