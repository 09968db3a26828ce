package dev.benares.report.html;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.puzzle.Families;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.Workload;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Names for puzzles in headings. */
public final class Titles {
    private Titles() {}

    public static String ofVariant(PuzzleSpec puzzle) {
        return Families.of(puzzle).title(puzzle);
    }

    /** With its start and goal, where those set it apart. */
    public static String withEnds(PuzzleSpec puzzle) {
        String ends = Series.endsOf(puzzle);
        return ofVariant(puzzle) + (ends.isEmpty() ? "" : ", " + ends);
    }

    /** The boards of a batch may be of any shapes, so it is named by their number. */
    public static String ofRun(Run run) {
        RunPlan plan = run.plan();
        if (plan.workload() instanceof Workload.Parts parts && parts.count() > 1) {
            return ofVariant(plan.puzzle()).replaceFirst(",.*", "") + ", "
                    + Figures.count(parts.count(), plan.kind().step());
        }
        return (plan.kind().oneSolution() || !plan.isTerm() ? "" : "A census of all positions · ")
                + (plan.kind().oneSolution() && Families.of(plan.puzzle()).fitsEverySize(plan.puzzle())
                        ? withEnds(plan.puzzle())
                        : ofVariant(plan.puzzle()))
                + ", " + ofSize(plan.puzzle());
    }

    /** The same in a table's cell. */
    public static String brief(Run run) {
        return run.plan().workload() instanceof Workload.Parts parts && parts.count() > 1
                ? run.plan().puzzle().family() + ", "
                        + Figures.count(parts.count(), run.plan().kind().step())
                : Series.briefPuzzleOf(run.plan());
    }

    /** Labels without the parts that they all begin with, as "cyclic" and "4 pegs" for two towers. */
    static List<String> apart(List<String> labels) {
        String first = labels.get(0).substring(0, labels.get(0).indexOf(", ") + 2);
        return first.endsWith(", ") && labels.stream().allMatch(label -> label.startsWith(first))
                ? apart(labels.stream()
                        .map(label -> label.substring(first.length()))
                        .toList())
                : labels;
    }

    /** That of a series, for a heading. */
    public static String ofPuzzle(Series series) {
        PuzzleSpec spec = series.plan().puzzle();
        return series.plan().kind().oneSolution() ? withEnds(spec) : "Census: " + ofVariant(spec);
    }

    public static String capitalized(String words) {
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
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
