package dev.benares.report.files;

import dev.benares.report.html.Edition;

/**
 * Which files a report has.
 *
 * @param spreadsheet whether the CSV files are for Excel and LibreOffice rather than for programs
 * @param allPages whether every run has a page of its own, however many there are
 */
public record ReportOptions(boolean html, boolean csv, boolean spreadsheet, boolean allPages) {
    public static final ReportOptions USUAL = new ReportOptions(true, true, false, false);
    public static final ReportOptions PAGES_ALONE = new ReportOptions(true, false, false, true);

    public Edition.Kind kindFor(int runs) {
        return allPages || runs <= Edition.MOST_RUNS_IN_FULL ? Edition.Kind.FULL : Edition.Kind.COMPACT;
    }
}
