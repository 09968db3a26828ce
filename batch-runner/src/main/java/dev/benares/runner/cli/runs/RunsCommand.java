package dev.benares.runner.cli.runs;

import dev.benares.core.moves.Words;
import dev.benares.report.csv.CsvWriter;
import dev.benares.report.csv.RunRows;
import dev.benares.report.text.BFile;
import dev.benares.report.text.Markup;
import dev.benares.report.text.Prometheus;
import dev.benares.report.text.RunTable;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.input.RunChoice;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lists runs. */
@Command(
        name = "runs",
        description = "List the runs, measured beside predicted.",
        footer = {"  benares runs", "  benares runs sweep --json", "  benares runs 4..13 --status paused,failed"})
public final class RunsCommand extends Action {
    @Mixin
    private RunChoice choice = new RunChoice();

    @Option(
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
    public Integer call() {
        Format chosen = Words.parse(Format.class, format);
        return choice.list(this, (session, runs) -> {
            if (runs.isEmpty() && chosen == Format.TEXT) {
                terminal()
                        .say(
                                choice.selection().isFiltered()
                                        ? "No run fits that."
                                        : "There are no runs yet. Begin with 'benares solve hanoi --disks 20'.");
            }
            print(() -> session.queries().json(runs), () -> switch (chosen) {
                case TEXT -> session.queries().table(runs, columns());
                case CSV -> CsvWriter.text(RunRows.SUMMARY, runs.stream().map(RunRows::summary));
                case MARKDOWN -> RunTable.of(session.queries().shown(runs), Markup.MARKDOWN);
                case LATEX -> RunTable.of(session.queries().shown(runs), Markup.LATEX);
                case PROMETHEUS ->
                    Prometheus.of(
                            session.queries().shown(runs), session.health().look());
                case BFILE -> BFile.of(runs);
            });
        });
    }
}
