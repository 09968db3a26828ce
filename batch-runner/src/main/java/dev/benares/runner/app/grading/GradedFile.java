package dev.benares.runner.app.grading;

import dev.benares.core.grading.Grade;
import dev.benares.core.moves.Words;
import dev.benares.core.runs.Figures;
import dev.benares.report.json.Json;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One file's grade, or else why it has none. Without {@code predicted}, the shortest length is not known. */
public record GradedFile(
        String file,
        int size,
        Outcome outcome,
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
            "error",
            "firstDetour",
            "distanceLeft",
            "outcome",
            "size");

    public static final List<String> CSV_HEADER = JSON_NAMES.stream()
            .map(name -> name.replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT))
            .toList();

    /** What came of an answer, in one word. */
    public enum Outcome {
        OPTIMAL,
        SOLVED,
        UNSOLVED,
        ILLEGAL,
        UNREADABLE,
        MISSING;

        static Outcome of(Grade grade) {
            return grade.optimal() ? OPTIMAL : grade.solved() ? SOLVED : grade.legal() ? UNSOLVED : ILLEGAL;
        }
    }

    /** How many answers had each outcome, by size and in all. */
    public static String counts(Collection<GradedFile> files) {
        Map<Integer, List<GradedFile>> bySize =
                files.stream().collect(Collectors.groupingBy(GradedFile::size, TreeMap::new, Collectors.toList()));
        return bySize.entrySet().stream()
                        .map(size -> "Size " + size.getKey() + ": " + count(size.getValue()))
                        .collect(Collectors.joining())
                + (bySize.size() > 1 ? "All " + Figures.count(files.size()) + ": " + count(files) : "");
    }

    private static String count(Collection<GradedFile> files) {
        return files.stream()
                .collect(Collectors.groupingBy(GradedFile::outcome, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(some -> Figures.count(some.getValue()) + " " + Words.of(some.getKey()))
                .collect(Collectors.joining(", ", "", ".\n"));
    }

    public boolean passes(boolean mustBeOptimal) {
        return grade != null && (mustBeOptimal ? grade.optimal() : grade.solved());
    }

    /** In the order of {@link #CSV_HEADER}. */
    @Nullable
    public Object[] values() {
        if (grade == null) {
            return new @Nullable Object[] {
                file,
                false,
                false,
                false,
                null,
                predicted,
                null,
                null,
                null,
                null,
                error,
                null,
                null,
                Words.of(outcome),
                size
            };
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
            null,
            grade.firstDetour() == null ? null : BigInteger.valueOf(grade.firstDetour()),
            grade.distanceLeft(),
            Words.of(outcome),
            size
        };
    }

    /** Adds its fields. */
    public Json json(Json json) {
        @Nullable Object[] values = values();
        IntStream.range(0, values.length).forEach(i -> json.with(JSON_NAMES.get(i), values[i]));
        return json;
    }

    public String text(String label) {
        if (grade == null) {
            return label + ": " + Words.of(outcome) + ". " + error + "\n";
        }
        List<String> notes = new ArrayList<>();
        if (grade.firstDetour() != null) {
            notes.add("Move " + grade.firstDetour() + " is the first detour.");
        }
        if (grade.distanceLeft() != null && grade.distanceLeft().signum() > 0) {
            notes.add("The goal is " + Figures.count(grade.distanceLeft(), "move") + " away.");
        }
        notes.addAll(grade.notes());
        return label + ": " + verdict(grade) + "\n" + (notes.isEmpty() ? "" : "  " + String.join(" ", notes) + "\n");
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
                : "legal and solved in " + moves + ", but not optimal: the shortest solution has "
                        + Figures.count(predicted) + ".";
    }
}
