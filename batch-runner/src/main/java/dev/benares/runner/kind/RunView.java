package dev.benares.runner.kind;

import dev.benares.report.files.Report;
import dev.benares.report.json.Json;
import java.io.IOException;

/** A run as its kind shows it. It reads the store when asked, so use it within one reading. It throws {@code MismatchException} at damage, unless the run is known to be damaged. */
public interface RunView {
    /** Its fields, as lists of runs give them. */
    Json json();

    /** With what only {@code show} gives. */
    default Json fullJson() {
        return json();
    }

    /** What a solve prints under the summary. */
    String findings(int width);

    /** What {@code show} prints under the summary. */
    String details(int width);

    /** What it adds on request: how often each piece has moved. */
    default String tallies(int width) {
        return "";
    }

    /** Adds its page and its rows. */
    void addTo(Report report) throws IOException;
}
