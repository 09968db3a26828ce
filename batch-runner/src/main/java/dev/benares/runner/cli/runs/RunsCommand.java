package dev.benares.runner.cli.runs;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Words;
import dev.benares.core.options.Option;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.PuzzleSeries;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import dev.benares.core.status.SeriesStates;
import dev.benares.report.csv.CsvWriter;
import dev.benares.report.json.RunField;
import dev.benares.report.json.SeriesFields;
import dev.benares.report.text.BFile;
import dev.benares.report.text.BySize;
import dev.benares.report.text.CountsBySize;
import dev.benares.report.text.Markup;
import dev.benares.report.text.Prometheus;
import dev.benares.report.text.RunTable;
import dev.benares.report.text.SeriesText;
import dev.benares.report.text.TimesBySize;
import dev.benares.report.text.Wrapping;
import dev.benares.runner.app.Selection;
import dev.benares.runner.cli.DatabaseAction;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Lists runs. */
@Command(
        name = "runs",
        description = "List the runs, measured beside predicted.",
        footer = {
            "  benares runs",
            "  benares runs sweep --json",
            "  benares runs classic --by-size times --format markdown",
            "  benares runs 4..13 --status paused,failed"
        })
public final class RunsCommand extends DatabaseAction {

    @CommandLine.Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 1,
            description =
                    "text (default); csv, markdown or latex; prometheus for a dashboard; or bfile, a line of size and count for each finished run.")
    private String format = "text";

    @CommandLine.Option(
            names = "--series",
            order = 2,
            description =
                    "A row for each series: runs that differ only in size. With its terms, growth and guessed recurrence.")
    private boolean bySeries;

    @CommandLine.Option(
            names = "--by-size",
            paramLabel = "counts|times",
            arity = "0..1",
            fallbackValue = "counts",
            order = 3,
            description =
                    "A row for each size: a column of counts for each puzzle (default), or of median times for each method.")
    private @Nullable String bySize;

    private enum Quantity {
        COUNTS,
        TIMES
    }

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
        Quantity quantity = bySize == null ? null : quantityOf(bySize, chosen);
        return listRuns((session, runs) -> {
            if (runs.isEmpty() && (chosen == Format.TEXT || chosen == Format.BFILE)) {
                terminal()
                        .say(
                                Selection.of(values()).isFiltered()
                                        ? "No run fits that."
                                        : "There are no runs yet. Begin with 'benares solve --help'.");
            }
            if (quantity != null) {
                printBySize(runs, quantity, chosen);
                return;
            }
            if (bySeries && chosen != Format.BFILE && chosen != Format.PROMETHEUS) {
                printSeries(runs, session.store().jobQueries().seriesStates(), chosen);
                return;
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

    private void printSeries(List<Run> runs, SeriesStates states, Format chosen) {
        List<Series> series = Series.among(runs);
        List<String> notes = RunTable.notes(runs);
        print(() -> series.stream().map(one -> SeriesFields.json(one, states)).toList(), () -> switch (chosen) {
            case CSV ->
                CsvWriter.text(SeriesFields.CSV_HEADER, series.stream().map(one -> SeriesFields.csvRow(one, states)));
            case MARKDOWN -> series.isEmpty() ? "" : Markup.MARKDOWN.of(SeriesText.table(series), notes);
            case LATEX -> series.isEmpty() ? "" : Markup.LATEX.of(SeriesText.table(series), notes);
            default ->
                series.isEmpty()
                        ? ""
                        : SeriesText.table(series).fit(columns()) + Wrapping.of(String.join("\n", notes), columns());
        });
    }

    private Quantity quantityOf(String typed, Format chosen) {
        if (bySeries || chosen == Format.BFILE || chosen == Format.PROMETHEUS) {
            throw new BadInputException("--by-size cannot go with " + (bySeries ? "--series" : "--format " + format)
                    + ". Choose one of them.");
        }
        try {
            return Words.parse(Quantity.class, typed);
        } catch (BadInputException e) {
            throw new BadInputException(
                    "--by-size: " + e.getMessage() + " Name any runs before it, as in 'runs sweep --by-size'.", e);
        }
    }

    private void printBySize(List<Run> runs, Quantity quantity, Format chosen) {
        List<PuzzleSeries> puzzles = PuzzleSeries.among(Series.among(runs));
        BySize table = quantity == Quantity.COUNTS ? new CountsBySize(puzzles) : new TimesBySize(puzzles);
        long leftOut = runs.stream()
                .filter(run -> !run.plan().isTerm() || !run.isCompleted() || run.damage() != null)
                .count();
        if (leftOut > 0) {
            terminal()
                    .say("This leaves out " + Figures.count(leftOut, "run")
                            + ": windows, boards, and runs that are unfinished or damaged have no count for a size.");
        }
        print(table::json, () -> switch (chosen) {
            case CSV -> table.csv();
            case MARKDOWN -> table.in(Markup.MARKDOWN);
            case LATEX -> table.in(Markup.LATEX);
            default -> table.text(columns());
        });
    }
}
