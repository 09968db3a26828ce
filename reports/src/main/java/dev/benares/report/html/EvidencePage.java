package dev.benares.report.html;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import java.util.List;

/**
 * The page that tells a referee what a folder of evidence shows.
 *
 * @param leftOut how many of the report's runs are in none of its series
 */
public record EvidencePage(List<SeriesEvidence> series, long leftOut, Edition edition) {
    public static EvidencePage of(List<Run> runs, Edition edition) {
        List<SeriesEvidence> series = SeriesEvidence.among(runs);
        return new EvidencePage(
                series,
                runs.size()
                        - series.stream()
                                .flatMap(one -> one.series().runs().stream())
                                .mapToLong(Run::id)
                                .distinct()
                                .count(),
                edition);
    }

    public List<Run> terms() {
        return series.stream().flatMap(one -> one.terms().values().stream()).toList();
    }

    public String headline() {
        long proved = terms().stream().filter(Run::isProvedShortest).count();
        int all = terms().size();
        return Figures.count(all, "term") + " in " + Figures.count(series.size())
                + " series. Each has a certificate, and "
                + (proved == all ? "each" : proved == 0 ? "none" : Figures.count(proved))
                + (proved == all || proved < 2 ? " has" : " have") + " a proof.";
    }

    public String html() {
        return Pages.text("evidence", this);
    }
}
