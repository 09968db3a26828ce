package dev.benares.report.html;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.Stretch;
import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Race;
import dev.benares.core.runs.Run;
import dev.benares.core.status.ScheduleState;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The first page, or a later one of its table.
 *
 * @param reached what runs have done, by their ids: the legend's at least
 * @param downloads the data files that were written with it
 */
public record Overview(
        List<Run> runs,
        Map<Long, Stretch> reached,
        int page,
        Edition edition,
        List<String> downloads,
        List<ScheduleState> schedules,
        RunFilter filter) {
    /** Keeps a page under 2 MiB. */
    private static final int ROWS_PER_PAGE = 1000;

    private static final int MOST_PROBLEMS = 50;

    /** A live page is fetched every second. */
    private static final int ROWS_PER_LIVE_PAGE = 200;

    private int rowsPerPage() {
        return edition.live() ? ROWS_PER_LIVE_PAGE : ROWS_PER_PAGE;
    }

    public int pages() {
        return Math.max(1, (runs.size() + rowsPerPage() - 1) / rowsPerPage());
    }

    public static String fileOf(int page) {
        return page == 1 ? "index.html" : "index-" + page + ".html";
    }

    public List<Run> rows() {
        return runs.subList((page - 1) * rowsPerPage(), Math.min(runs.size(), page * rowsPerPage()));
    }

    public long count(ResultLabel result) {
        return runs.stream().filter(run -> ResultLabel.of(run) == result).count();
    }

    public long composedMatches() {
        return runs.stream()
                .filter(run ->
                        ResultLabel.of(run) == ResultLabel.MATCH && run.plan().isComposed())
                .count();
    }

    public List<Run> problems() {
        return runs.stream()
                .filter(run -> ResultLabel.of(run).isBad())
                .limit(MOST_PROBLEMS)
                .toList();
    }

    public long problemCount() {
        return runs.stream().filter(Run::isBad).count();
    }

    public String cssClass() {
        return problemCount() > 0 ? "bad" : runs.isEmpty() ? "open" : "good";
    }

    public String answer() {
        long matches = count(ResultLabel.MATCH) + count(ResultLabel.UNSOLVABLE);
        if (problemCount() > 0) {
            return "✗ " + Figures.count(problemCount(), "run")
                    + (count(ResultLabel.DAMAGED) > 0
                            ? " failed, differed or came to harm"
                            : count(ResultLabel.FAILED) > 0 ? " failed or differed" : " differed from the prediction");
        } else if (runs.isEmpty()) {
            return "No run fits that";
        } else if (matches == 0) {
            return "✓ "
                    + (runs.size() == 1
                            ? "The run is " + Figures.percent(runs.get(0).fraction()) + " done"
                            : Figures.count(runs.size()) + " runs are under way")
                    + ", and nothing has failed";
        }
        if (!matches().keySet().equals(Set.of(Basis.FORMULA))) {
            return "✓ No run differs: "
                    + matches().entrySet().stream()
                            .map(basis ->
                                    Figures.count(basis.getValue()) + " " + phraseOf(basis.getKey(), basis.getValue()))
                            .collect(Collectors.joining(", "));
        }
        String finished = matches == runs.size() ? "" : "finished ";
        return matches == 1
                ? "✓ The " + finished + "run matches its prediction"
                : "✓ All " + Figures.count(matches) + " " + finished + "runs match their prediction";
    }

    public Optional<LegendPanel> legend() {
        return LegendPanel.among(enumerations(), reached);
    }

    public List<Comparison> comparisons() {
        return Comparison.among(enumerations());
    }

    public List<VariantSection> variants() {
        return VariantSection.among(enumerations());
    }

    private List<Run> enumerations() {
        return runs.stream().filter(run -> run.plan().kind().oneSolution()).toList();
    }

    

    public String methodOf(Run run) {
        return run.plan().kind().oneSolution()
                ? Race.Entrant.of(run).label()
                : run.plan().method();
    }

    /** The runs that agree with their prediction, by what that stands on. */
    public Map<Basis, Long> matches() {
        return runs.stream()
                .filter(run -> run.isCompleted() && !run.isBad())
                .collect(Collectors.groupingBy(
                        run -> run.plan().basis(), () -> new EnumMap<>(Basis.class), Collectors.counting()));
    }

    public static String phraseOf(Basis basis, long runs) {
        return switch (basis) {
            case UNSOLVABLE -> runs == 1 ? "is unsolvable" : "are unsolvable";
            case BOUND -> (runs == 1 ? "keeps" : "keep") + " to " + basis.phrase();
            default -> (runs == 1 ? "matches " : "match ") + basis.phrase();
        };
    }

    public static String problemOf(Run run) {
        return requireNonNullElse(
                run.failure(),
                requireNonNullElse(
                        run.remark(), "Measured " + run.measuredText() + ", predicted " + run.predictedText() + "."));
    }
}
