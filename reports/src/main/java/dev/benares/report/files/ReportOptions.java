package dev.benares.report.files;

/**
 * Which files a report has.
 *
 * @param spreadsheet whether the CSV files are for Excel and LibreOffice rather than for programs
 */
public record ReportOptions(boolean html, boolean csv, boolean spreadsheet) {
    public static final ReportOptions USUAL = new ReportOptions(true, true, false);
}
