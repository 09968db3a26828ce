package dev.benares.runner.cli;

import static dev.benares.runner.cli.ProductTest.fields;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A seeded history of one study: its file is edited, its runs are deleted, and its work is cut short. */
final class StudyWalk {
    private static final List<String> PREDICTIONS = List.of(
            "",
            "",
            "predict = 'a(n-1)+a(n-2)+a(n-3)-2a(n-5)'",
            "predict = '2*a(n-1)+1'",
            "predict = '3*a(n-1)/2'",
            "predict = 'a(n-1)^30'",
            "predict = 'n^2'",
            "predict-file = 'terms.txt'");

    private static final List<String> PUZZLES = List.of(
            "pegs = 4\nrule = 'cyclic'\ngoal = ['B', 'D']\nsearch = true\nmethod = 'composed'",
            "pegs = [3, 5]\nstore = 'counts'");

    private final Product benares;
    private final Random random;
    private final Path file;
    private final String puzzle;
    private boolean everProved;

    StudyWalk(Product benares, Path folder, long seed) throws IOException {
        this.benares = benares;
        this.random = new Random(seed);
        this.file = folder.resolve("walk.toml");
        this.puzzle = PUZZLES.get((int) (seed % PUZZLES.size()));
        Files.writeString(folder.resolve("terms.txt"), "2 3\n3 15\n4 28\n7 1\n");
    }

    private Path write(String sizes, boolean prove, String budget) throws IOException {
        everProved |= prove;
        return Files.writeString(
                file,
                String.join(
                        "\n",
                        "[[solve]]",
                        "puzzle = 'hanoi'",
                        puzzle,
                        "disks = '" + sizes + "'",
                        "prove = " + prove,
                        budget,
                        PREDICTIONS.get(random.nextInt(PREDICTIONS.size()))));
    }

    /** The study with some of its sizes, and another prediction. {@code mayProve} lets it ask for proofs. */
    Path edit(boolean mayProve) throws IOException {
        int first = random.nextInt(3);
        return write(
                first + ".." + (first + 5),
                mayProve && random.nextBoolean(),
                random.nextInt(3) == 0 ? "budget = '1ms'" : "");
    }

    void deleteSome() {
        List<String> ids = benares.sql("SELECT run FROM runs ORDER BY run").stream()
                .filter(id -> random.nextInt(4) == 0)
                .toList();
        if (!ids.isEmpty()) {
            benares.ok("delete --yes", ids.toArray());
        }
    }

    /** Exit code 1 is for a finding, and any run's ruling must follow from its facts at every moment. */
    void study(String options) {
        Outcome outcome = benares.run(("study " + options).strip(), file);
        assertThat(outcome.exitCode()).as(outcome.err()).isIn(0, 1);
        assertThat(benares.json("runs").findValuesAsString("status")).doesNotContain("failed");
    }

    /** Asks for every size, here and of a fresh database. A proof that was accepted stays, so both ask for proofs if this ever has. */
    void endsAs(Product fresh) throws IOException {
        write("0..7", everProved, random.nextBoolean() ? "budget = '1h'" : "");
        study("");
        assertThat(fresh.run("study", file).exitCode()).isIn(0, 1);
        assertThat(said(benares)).as(Files.readString(file)).containsExactlyInAnyOrderElementsOf(said(fresh));
        benares.ok("verify --all");
        benares.ok("status");
    }

    /** All that is said of the runs and their series, in JSON and in the view. */
    private static List<String> said(Product product) {
        List<String> said = new ArrayList<>(product.sql(
                "SELECT pegs, size, checksum, status, predicted, measured, difference, verdict, basis FROM runs"));
        product.json("runs")
                .forEach(run -> said.add(fields(
                        run,
                        "pegs",
                        "size",
                        "goal",
                        "status",
                        "predicted",
                        "measured",
                        "verdict",
                        "basis",
                        "prediction",
                        "conjectured",
                        "proof",
                        "remark")));
        product.json("runs --series").forEach(series -> said.add(series.toString()));
        return said;
    }
}
