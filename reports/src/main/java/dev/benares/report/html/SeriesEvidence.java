package dev.benares.report.html;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.puzzle.Families;
import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.judgement.Claims;
import dev.benares.report.text.BFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is handed in for one series.
 *
 * @param terms for each size that has a count, the run that shows most of it
 */
public record SeriesEvidence(Series series, NavigableMap<Integer, Run> terms) {
    /** The series that have terms, and a solution for each. */
    public static List<SeriesEvidence> among(List<Run> runs) {
        return Series.among(runs).stream()
                .filter(series ->
                        series.plan().kind().oneSolution() && !series.terms().isEmpty())
                .map(series -> new SeriesEvidence(
                        series,
                        series.runs().stream()
                                .filter(run -> run.hasTerm() && series.terms().containsKey(Series.sizeOf(run)))
                                .collect(Collectors.toMap(
                                        Series::sizeOf,
                                        run -> run,
                                        BinaryOperator.maxBy(Comparator.comparing(Run::isProvedShortest)),
                                        TreeMap::new))))
                .toList();
    }

    private String folder() {
        return Pages.idOf(series) + "/";
    }

    /** Within the folder of evidence, as are the names below. */
    public String certificateOf(Run run) {
        return folder() + Series.sizeOf(run) + ".json";
    }

    public String proofOf(Run run) {
        return folder() + Series.sizeOf(run) + ".proof.gz";
    }

    /** By name. A b-file has no gaps, so there is one for each stretch of sizes. */
    public Map<String, String> bFiles() {
        Map<String, String> files = new LinkedHashMap<>();
        for (int first : terms.keySet()) {
            if (!terms.containsKey(first - 1)) {
                List<Integer> sizes = IntStream.iterate(first, terms::containsKey, size -> size + 1)
                        .boxed()
                        .toList();
                files.put(
                        folder() + (files.isEmpty() ? "b-file.txt" : "b-file-from-" + first + ".txt"),
                        claimOf(sizes) + BFile.of(series.claims(), sizes));
            }
        }
        return files;
    }

    /** In the words in which CheckEvidence names the puzzle of a b-file. */
    public String puzzle() {
        return spec().family() + ", " + moves() + ", from " + ends().get(0) + " to " + ends().get(1);
    }

    private PuzzleSpec spec() {
        return series.plan().puzzle();
    }

    private List<String> ends() {
        return Families.of(spec()).namedEnds(spec());
    }

    private @Nullable List<String> arcs() {
        return Families.of(spec()).arcs(spec());
    }

    /** Its arcs, or else its rule. */
    private String moves() {
        return String.join(" ", requireNonNullElse(arcs(), List.of(spec().rule())));
    }

    /** The comments that CheckEvidence holds the files to. */
    private String claimOf(List<Integer> sizes) {
        List<Integer> proved = sizes.stream().filter(proved()::contains).toList();
        return Stream.of(
                        "puzzle: " + spec().family(),
                        (arcs() == null ? "rule: " : "arcs: ") + moves(),
                        "start: " + ends().get(0),
                        "goal: " + ends().get(1),
                        "sizes: " + spaced(sizes),
                        "proved: " + (proved.isEmpty() ? "none" : spaced(proved)))
                .map(line -> "# " + line + "\n")
                .collect(Collectors.joining());
    }

    private static String spaced(List<Integer> sizes) {
        return sizes.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    private Set<Integer> proved() {
        return terms.values().stream()
                .filter(Run::isProvedShortest)
                .map(Series::sizeOf)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** What its files show, and what they leave open. */
    public List<String> sentences() {
        Claims claims = series.claims();
        Set<Integer> proved = proved();
        List<String> sentences = new ArrayList<>();
        BiConsumer<Collection<Integer>, String> say = (sizes, words) -> {
            if (!sizes.isEmpty()) {
                sentences.add("At size " + Figures.sizes(sizes) + ", " + words);
            }
        };
        String reached = "the count can be reached. That no solution is shorter is not proved here: ";
        say.accept(proved, "the count can be reached, and is proved to be the least.");
        say.accept(claims.sizesOn(Basis.FORMULA), reached + "it rests on a theorem, which these files do not check.");
        say.accept(claims.sizesOn(Basis.SEARCH), reached + "a search found none, and nothing has checked that search.");
        say.accept(claims.sizesOn(Basis.CONJECTURE), reached + "it is a conjecture.");
        say.accept(claims.disputed(), "a check has objected to the count or its proof. Do not rely on it.");
        series.runs().stream()
                .filter(run -> !terms.containsKey(Series.sizeOf(run)))
                .collect(Collectors.groupingBy(
                        SeriesEvidence::whyNoTerm,
                        TreeMap::new,
                        Collectors.mapping(Series::sizeOf, Collectors.toCollection(TreeSet::new))))
                .forEach((why, sizes) -> say.accept(sizes, "there is no term: " + why));
        return sentences;
    }

    private static String whyNoTerm(Run run) {
        if (run.damage() != null) {
            return "its run is damaged.";
        }
        return run.isCompleted()
                ? "Benares found that the goal cannot be reached, which no file here shows."
                : "its run is unfinished.";
    }
}
