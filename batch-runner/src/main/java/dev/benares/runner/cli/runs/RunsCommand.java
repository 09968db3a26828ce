package dev.benares.runner.cli.runs;

import dev.benares.core.moves.Words;
import dev.benares.core.options.Option;
import dev.benares.report.csv.CsvWriter;
import dev.benares.report.json.RunField;
import dev.benares.report.text.BFile;
import dev.benares.report.text.Markup;
import dev.benares.report.text.Prometheus;
import dev.benares.report.text.RunTable;
import dev.benares.runner.app.Selection;
import dev.benares.runner.cli.DatabaseAction;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Lists runs. */
@Command(
        name = "runs",
        description = "List the runs, measured beside predicted.",
        footer = {"  benares runs", "  benares runs sweep --json", "  benares runs 4..13 --status paused,failed"})
public final class RunsCommand extends DatabaseAction {

    @CommandLine.Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 1,
            description =
                    "text (default); csv, markdown or latex; prometheus for a dashboard; or bfile, a line of size and count for each finished run.")
    private String format = "text";

    private enum Format {
        TEXT,
        CSV,
        MARKDOWN,
        LATEX,
        PROMETHEUS,
        BFILE
    }

    @Override
    public List<Option<?>> options() {
        return Selection.OPTIONS;
    }

    @Override
    public Integer call() {
        Format chosen = Words.parse(Format.class, format);
        return listRuns((session, runs) -> {
            if (runs.isEmpty() && chosen == Format.TEXT) {
                terminal()
                        .say(
                                Selection.of(values()).isFiltered()
                                        ? "No run fits that."
                                        : "There are no runs yet. Begin with 'benares solve --help'.");
            }
            print(() -> session.queries().json(runs), () -> switch (chosen) {
                case TEXT -> session.queries().table(runs, columns());
                case CSV -> CsvWriter.text(RunField.csvHeader(), runs.stream().map(RunField::csvRow));
                case MARKDOWN -> RunTable.of(runs, Markup.MARKDOWN);
                case LATEX -> RunTable.of(runs, Markup.LATEX);
                case PROMETHEUS -> Prometheus.of(runs, session.health().look());
                case BFILE -> BFile.of(runs);
            });
        });
    }
}
