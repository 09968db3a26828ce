package dev.benares.runner.cli.puzzle;

import dev.benares.core.grading.Grade;
import dev.benares.report.json.Json;
import dev.benares.report.runs.Figures;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One file's grade, or else why it has none. Without {@code predicted}, the shortest length is not known. */
record GradedFile(
        String file,
        @Nullable BigInteger predicted,
        @Nullable Grade grade,
        @Nullable String error) {

    private static final List<String> JSON_NAMES = List.of(
            "file",
            "legal",
            "solved",
            "optimal",
            "measured",
            "predicted",
            "firstIllegal",
            "line",
            "reason",
            "reading",
            "error");

    static final List<String> CSV_HEADER = JSON_NAMES.stream()
            .map(name -> name.replace("firstIllegal", "first_illegal"))
            .toList();

    boolean passes(boolean mustBeOptimal) {
        return grade != null && (mustBeOptimal ? grade.optimal() : grade.solved());
    }

    /** In the order of {@link #CSV_HEADER}. */
    @Nullable
    Object[] values() {
        if (grade == null) {
            return new @Nullable Object[] {file, false, false, false, null, predicted, null, null, null, null, error};
        }
        Grade.Illegal illegal = grade.firstIllegal();
        return new @Nullable Object[] {
            file,
            grade.legal(),
            grade.solved(),
            (predicted == null && grade.solved()) ? null : Boolean.valueOf(grade.optimal()),
            BigInteger.valueOf(grade.measured()),
            predicted,
            illegal == null ? null : BigInteger.valueOf(illegal.step()),
            illegal == null ? null : Long.valueOf(illegal.line()),
            illegal == null ? null : illegal.reason(),
            String.join(" ", grade.notes()),
            null
        };
    }

    Json json() {
        Json json = new Json();
        @Nullable Object[] values = values();
        IntStream.range(0, values.length).forEach(i -> json.with(JSON_NAMES.get(i), values[i]));
        return json;
    }

    String text() {
        if (grade == null) {
            return file + ": unreadable. " + error + "\n";
        }
        return file + ": " + verdict(grade) + "\n"
                + (grade.notes().isEmpty() ? "" : "  " + String.join(" ", grade.notes()) + "\n");
    }

    private String verdict(Grade given) {
        Grade.Illegal illegal = given.firstIllegal();
        String moves = Figures.count(given.measured(), "move");
        if (illegal != null) {
            return "move " + illegal.step() + ", on line " + illegal.line() + ", is illegal: " + illegal.reason() + ".";
        } else if (predicted == null) {
            return given.solved()
                    ? "legal and solved in " + moves + ". Whether that is optimal is not known."
                    : "legal, but not solved after " + moves + ".";
        } else if (!given.solved()) {
            return "legal, but not solved after " + moves + ". The shortest solution has " + Figures.count(predicted)
                    + ".";
        }
        return given.optimal()
                ? "legal, solved and optimal: " + moves + "."
                : "legal and solved in " + moves + ", but not optimal: " + Figures.count(predicted) + " are enough.";
    }
}
