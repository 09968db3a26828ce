package dev.benares.runner.app.grading;

import dev.benares.core.grading.Grade;
import dev.benares.core.moves.Words;
import dev.benares.core.runs.Figures;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One file's grade, or else why it has none. Without {@code predicted}, the shortest length is not known. */
public record GradedFile(
        String file,
        int size,
        Outcome outcome,
        @Nullable BigInteger predicted,
        @Nullable Grade grade,
        @Nullable String error) {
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

    /** The fields of JSON, which are also the columns of CSV, after those that are given {@code first}. */
    public Map<String, @Nullable Object> fields(Map<String, String> first) {
        Optional<Grade> given = Optional.ofNullable(grade);
        Optional<Grade.Illegal> illegal = given.map(Grade::firstIllegal);
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(first);
        fields.put("file", file);
        fields.put("legal", grade != null && grade.legal());
        fields.put("solved", passes(false));
        fields.put("optimal", (predicted == null && passes(false)) ? null : Boolean.valueOf(passes(true)));
        fields.put("measured", grade == null ? null : BigInteger.valueOf(grade.measured()));
        fields.put("predicted", predicted);
        fields.put(
                "firstIllegal",
                illegal.map(move -> BigInteger.valueOf(move.step())).orElse(null));
        fields.put("line", illegal.map(Grade.Illegal::line).orElse(null));
        fields.put("reason", illegal.map(Grade.Illegal::reason).orElse(null));
        fields.put("reading", grade == null ? null : String.join(" ", grade.notes()));
        fields.put("error", error);
        fields.put(
                "firstDetour",
                given.map(Grade::firstDetour).map(BigInteger::valueOf).orElse(null));
        fields.put("distanceLeft", grade == null ? null : grade.distanceLeft());
        fields.put("outcome", Words.of(outcome));
        fields.put("size", size);
        return fields;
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
        } else if (!given.solved()) {
            String shortest = predicted == null ? "" : " The shortest solution has " + Figures.count(predicted) + ".";
            return "legal, but not solved after " + moves + "." + shortest;
        } else if (predicted == null) {
            return "legal and solved in " + moves + ". Whether that is optimal is not known.";
        }
        return given.optimal()
                ? "legal, solved and optimal: " + moves + "."
                : "legal and solved in " + moves + ", but not optimal: the shortest solution has "
                        + Figures.count(predicted) + ".";
    }
}
