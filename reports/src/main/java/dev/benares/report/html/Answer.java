package dev.benares.report.html;

import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Mishaps;
import dev.benares.core.runs.PuzzleSeries;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.Verdict;
import dev.benares.report.text.SeriesFacts;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a report opens with. Each run is counted once.
 *
 * @param unreadable a sentence for each further run, whose row is damaged
 */
public record Answer(List<Run> runs, List<PuzzleSeries> puzzles, List<String> unreadable) {
    private static final int MOST_PROBLEMS = 50;
    private static final int MOST_FINDINGS = 8;

    /** So many runs of which one thing is said, as in "3 match a proved formula". */
    public record Count(long runs, String phrase) {}

    /** The worst come first. */
    public List<Count> counts() {
        return runs.stream()
                .sorted(Comparator.comparing(ResultLabel::of).thenComparing(run -> run.basis()))
                .collect(Collectors.groupingBy(Answer::phrasesOf, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(some -> new Count(some.getValue(), some.getKey().get(some.getValue() == 1 ? 0 : 1)))
                .toList();
    }

    /** For one run, and for several. */
    private static List<String> phrasesOf(Run run) {
        List<String> phrases = phrasesOfVerdict(run);
        return isProvedBesideItsPrediction(run)
                ? List.of(phrases.get(0) + ", and is proved shortest", phrases.get(1) + ", and are proved shortest")
                : phrases;
    }

    /** A prediction of the user's takes the proof's place as the basis, and must not hide it. */
    private static boolean isProvedBesideItsPrediction(Run run) {
        return run.basis() == Basis.GIVEN && run.isProvedShortest();
    }

    private static List<String> phrasesOfVerdict(Run run) {
        Basis basis = run.basis();
        return switch (ResultLabel.of(run)) {
            case MISMATCH ->
                phrases("differs", "differ", run.isFinding() ? "from your own prediction" : "from the prediction");
            case DAMAGED -> phrases("is", "are", "damaged");
            case FAILED -> phrases("has", "have", "failed");
            case UNFINISHED, OVER_BUDGET ->
                phrases("is", "are", run.status().toString().replace('-', ' '));
            case UNSOLVABLE -> phrases("is", "are", "unsolvable");
            case SEARCHED -> phrases("was", "were", "found by search, without a proof");
            case MATCH ->
                basis == Basis.PROOF
                        ? phrases("is", "are", "proved shortest")
                        : basis == Basis.BOUND
                                ? phrases("keeps", "keep", "to " + basis.phrase())
                                : phrases(
                                        "matches",
                                        "match",
                                        basis == Basis.GIVEN ? "your own prediction" : basis.phrase());
        };
    }

    private static List<String> phrases(String one, String several, String rest) {
        return List.of(one + " " + rest, several + " " + rest);
    }

    private Stream<Series> series() {
        return puzzles.stream().flatMap(puzzle -> puzzle.series().stream());
    }

    private Stream<Run> faults() {
        return runs.stream().filter(run -> run.isBad() && !run.isFinding());
    }

    public String cssClass() {
        return faults().findAny().isPresent() || !unreadable.isEmpty()
                ? "bad"
                : runs.stream().anyMatch(Run::isFinding)
                                || refuted() > 0
                                || runs.stream()
                                        .noneMatch(run -> run.isCompleted() && run.verdict() != Verdict.UNSOLVABLE)
                        ? "open"
                        : "good";
    }

    public String headline() {
        long faults = faults().count() + unreadable.size();
        long findings = runs.stream().filter(Run::isFinding).count();
        List<Count> counts = counts();
        if (faults > 0) {
            return "✗ " + Figures.count(faults, "run")
                    + (!unreadable.isEmpty() || faults().anyMatch(run -> run.damage() != null)
                            ? " failed, differed or came to harm"
                            : faults().anyMatch(run -> ResultLabel.of(run) == ResultLabel.FAILED)
                                    ? " failed or differed"
                                    : " differed from the prediction");
        } else if (findings > 0) {
            return "≠ " + Figures.count(findings, "run") + " of " + Figures.count(runs.size())
                    + (findings == 1 ? " differs" : " differ") + " from your own prediction" + proofs();
        } else if (refuted() > 0) {
            return "≠ Your own prediction fails"
                    + (series().count() == 1 ? "" : " in " + Figures.count(refuted()) + " series") + proofs();
        } else if (counts.size() == 1) {
            return ResultLabel.of(runs.get(0)).sign()
                    + (runs.size() == 1 ? " The run " : " All " + Figures.count(runs.size()) + " runs ")
                    + counts.get(0).phrase();
        }
        return runs.isEmpty()
                ? "No run fits that"
                : runs.stream().anyMatch(Run::isCompleted)
                        ? "✓ None of the " + Figures.count(runs.size()) + " runs has failed or differs"
                        : "… None of the " + Figures.count(runs.size()) + " runs is finished yet";
    }

    /** How many series have a term at which their prediction fails, be it of a run that was not asked for with one. */
    private long refuted() {
        return series().filter(one -> !one.claims().fails().isEmpty()).count();
    }

    private String proofs() {
        long proved = runs.stream().filter(Run::isProvedShortest).count();
        return proved == 0
                ? ""
                : "; " + (proved > 1 && proved == runs.size() ? "all " : "") + Figures.count(proved)
                        + (proved == 1 ? " is" : " are") + " proved shortest";
    }

    public long composed() {
        return runs.stream()
                .filter(run -> run.isCompleted()
                        && run.plan().isComposed()
                        && run.measured().signum() > 0)
                .count();
    }

    /**
     * How one prediction of a user's has fared.
     *
     * @param which empty unless its puzzle has several
     */
    public record Finding(String puzzle, String which, String trial) {}

    public List<Finding> findings() {
        return puzzles.stream()
                .flatMap(puzzle -> {
                    List<Series> predictions = puzzle.predictions();
                    return predictions.stream()
                            .map(held -> new Finding(
                                    (held.plan().name() == null || predictions.size() > 1
                                                    ? ""
                                                    : held.plan().name() + ": ")
                                            + puzzle.label(),
                                    predictions.size() > 1 ? "(" + SeriesFacts.predictionOf(held) + ") " : "",
                                    SeriesFacts.trial(held).orElseThrow()));
                })
                .limit(MOST_FINDINGS)
                .toList();
    }

    /** A finding in a series is told with that. */
    public List<Run> problems() {
        return runs.stream()
                .filter(run -> run.isBad() && !(run.isFinding() && run.plan().isTerm()))
                .limit(MOST_PROBLEMS)
                .toList();
    }

    public List<String> firstUnreadable() {
        return unreadable.stream().limit(MOST_PROBLEMS).toList();
    }

    public boolean hasMoreProblems() {
        return faults().count() > MOST_PROBLEMS;
    }

    public static String problemOf(Run run) {
        String told = Stream.concat(Mishaps.failureOf(run).stream(), Stream.ofNullable(run.remark()))
                .collect(Collectors.joining(" "));
        return told.isEmpty() ? "Measured " + run.measuredText() + ", predicted " + run.predictedText() + "." : told;
    }
}
