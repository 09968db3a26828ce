package dev.benares.report.html;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.puzzle.Families;
import dev.benares.core.runs.Figures;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Names for puzzles in headings. */
public final class Titles {
    private Titles() {}

    public static String ofVariant(PuzzleSpec puzzle) {
        return Families.of(puzzle).title(puzzle);
    }

    public static String pieceNoun(PuzzleSpec puzzle) {
        return Families.of(puzzle).pieceNoun();
    }

    public static String ofSize(PuzzleSpec puzzle) {
        return Figures.count(puzzle.size(), pieceNoun(puzzle));
    }

    /** Raises the exponents in a formula such as 2^(n+1). */
    public static String ofFormula(String formula) {
        String plain = "nt+−0123456789";
        String raised = "ⁿᵗ⁺⁻⁰¹²³⁴⁵⁶⁷⁸⁹";
        return Pattern.compile("\\^(\\([^)]*\\)|\\w+)")
                .matcher(formula)
                .replaceAll(exponent -> exponent.group(1)
                        .chars()
                        .map(plain::indexOf)
                        .filter(i -> i >= 0)
                        .mapToObj(i -> String.valueOf(raised.charAt(i)))
                        .collect(Collectors.joining()));
    }
}
