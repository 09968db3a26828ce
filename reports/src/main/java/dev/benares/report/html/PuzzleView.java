package dev.benares.report.html;

import dev.benares.core.engine.MoveCount;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.puzzle.Families;
import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.PuzzleSeries;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.judgement.Claims;
import dev.benares.report.charts.Chart;
import dev.benares.report.text.SeriesFacts;
import dev.benares.report.text.SeriesText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** One puzzle's counts: in a section of the first page, or for one of its series on that series' page. */
public record PuzzleView(PuzzleSeries puzzle) {
    /** The chart of one prediction's differences, and which prediction that is. */
    public record Differences(Chart chart, String prediction) {}

    public static PuzzleView of(Series series) {
        return new PuzzleView(PuzzleSeries.of(series));
    }

    /** The page of its first series. */
    public String link() {
        return Pages.baseOf(puzzle.series().get(0)) + ".html";
    }

    /** The id of its section. */
    public String anchor() {
        return "series-" + Pages.idOf(puzzle.series().get(0));
    }

    private PuzzleSpec spec() {
        return puzzle.pooled().plan().puzzle();
    }

    public String heading() {
        return Titles.ofPuzzle(puzzle.pooled());
    }

    public Optional<GraphDrawing> graph() {
        return Optional.ofNullable(Families.of(spec()).arcs(spec()))
                .map(arcs -> new GraphDrawing(
                        spec().pegs(),
                        arcs,
                        puzzle.pooled().start(),
                        puzzle.pooled().goal()));
    }

    /** Its drawing, where it has no rule's name to go by alone. */
    public Optional<GraphDrawing> ownGraph() {
        return graph().filter(any -> spec().arcs() != null);
    }

    /** Benares's own, where it has one that holds at every size and a run that used it. A run of no pieces says nothing of the goal. */
    Optional<MoveCount> count() {
        return puzzle.pooled().runs().stream()
                .map(Run::plan)
                .filter(plan ->
                        plan.kind().oneSolution() && Families.of(plan.puzzle()).hasCount(plan.puzzle()))
                .filter(plan -> plan.puzzle().size() > 0 || spec().size() == 0)
                .findFirst()
                .map(plan -> Families.count(plan.puzzle()));
    }

    public Map<String, String> facts() {
        Series series = puzzle.pooled();
        Map<String, String> facts = new LinkedHashMap<>();
        if (!series.measured().isEmpty()) {
            facts.put("size " + Figures.sizes(series.measured().keySet()), SeriesText.terms(series));
        }
        facts.put("runs", SeriesText.outcome(series.runs()));
        facts.put(
                puzzle.ways().size() > 1 ? "methods" : "method",
                puzzle.series().stream()
                        .map(one -> one.way() + (one.plan().isComposed() ? ", not enumerated" : ""))
                        .distinct()
                        .collect(Collectors.joining("; ")));
        ownGraph().ifPresent(graph -> facts.put("arcs", String.join(" ", graph.arcs())));
        count().ifPresentOrElse(
                        count -> facts.put(
                                "formula",
                                Titles.ofFormula(count.closedForm())
                                        + (count.conjectured() ? ". " + Basis.CONJECTURE.caveat() : "")),
                        () -> puzzle.law()
                                .ifPresent(law ->
                                        facts.put("in the long run", law + ", by the theorem of Berend and Sapir")));
        List<Series> predictions = puzzle.predictions();
        if (predictions.size() == 1) {
            Optional.ofNullable(predictions.get(0).claims().trial())
                    .map(Claims.Trial::formula)
                    .ifPresent(formula -> facts.put("your formula", formula));
        }
        facts.putAll(SeriesFacts.of(puzzle));
        Optional<String> open = series.runs().stream()
                .filter(run -> run.isOpen() && !run.isCompleted())
                .findFirst()
                .map(run -> "not yet: size " + Series.sizeOf(run)
                        + (puzzle.ways().size() > 1 ? " by " + run.plan().method() : "")
                        + (run.status() == RunStatus.FAILED ? " has " : " is ") + run.status());
        // One method may be at its budget while another goes on.
        open.filter(any -> puzzle.series().size() > 1 || !facts.containsKey("ended"))
                .ifPresent(words -> facts.merge("ended", words, (ended, going) -> ended + "; " + going));
        facts.putIfAbsent("ended", "at size " + spec().size() + ", the last that was asked for or reached");
        return facts;
    }

    public Optional<Chart> chart() {
        return CountCharts.of(this);
    }

    public Optional<TimesSection> times() {
        return TimesSection.of(puzzle);
    }

    public List<Differences> differences() {
        return puzzle.predictions().stream()
                .flatMap(
                        held -> CountCharts.differences(held)
                                .map(chart -> new Differences(chart, SeriesFacts.predictionOf(held)))
                                .stream())
                .toList();
    }
}
