package dev.benares.report.html;

import dev.benares.report.runs.Figures;
import dev.benares.report.runs.Run;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * The first page, or a later one of its table.
 *
 * @param downloads the data files that were written with it
 */
public record Overview(List<Run> runs, int page, Instant madeAt, List<String> downloads) {
    /** Keeps a page under 2 MiB. */
    private static final int ROWS_PER_PAGE = 1000;

    private static final int MOST_PROBLEMS = 50;

    public static int pagesFor(int runs) {
        return Math.max(1, (runs + ROWS_PER_PAGE - 1) / ROWS_PER_PAGE);
    }

    public static String fileOf(int page) {
        return page == 1 ? "index.html" : "index-" + page + ".html";
    }

    public List<Run> rows() {
        return runs.subList((page - 1) * ROWS_PER_PAGE, Math.min(runs.size(), page * ROWS_PER_PAGE));
    }

    public long count(ResultLabel result) {
        return runs.stream().filter(run -> ResultLabel.of(run) == result).count();
    }

    public long composedMatches() {
        return runs.stream()
                .filter(run -> ResultLabel.of(run) == ResultLabel.MATCH && run.plan().isComposed())
                .count();
    }

    public List<Run> problems() {
        return runs.stream()
                .filter(run -> ResultLabel.of(run).isBad())
                .limit(MOST_PROBLEMS)
                .toList();
    }

    public long problemCount() {
        return count(ResultLabel.MISMATCH) + count(ResultLabel.FAILED);
    }

    public String cssClass() {
        return problemCount() > 0 ? "bad" : count(ResultLabel.MATCH) > 0 ? "good" : "open";
    }

    public String answer() {
        long matches = count(ResultLabel.MATCH);
        if (problemCount() > 0) {
            return "✗ " + Figures.count(problemCount(), "run")
                    + (count(ResultLabel.FAILED) > 0 ? " failed or differed" : " differed from the prediction");
        } else if (matches == 0) {
            return "No run has finished yet";
        }
        String finished = matches == runs.size() ? "" : "finished ";
        return matches == 1
                ? "✓ The " + finished + "run matches its prediction"
                : "✓ All " + Figures.count(matches) + " " + finished + "runs match their prediction";
    }

    public Optional<LegendPanel> legend() {
        return LegendPanel.among(runs);
    }

    public List<VariantSection> variants() {
        return VariantSection.among(runs);
    }
}
