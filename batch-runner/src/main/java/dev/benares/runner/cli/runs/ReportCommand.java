package dev.benares.runner.cli.runs;

import dev.benares.core.moves.Words;
import dev.benares.report.files.ReportOptions;
import dev.benares.report.html.ResultLabel;
import dev.benares.report.json.Json;
import dev.benares.report.runs.Figures;
import dev.benares.report.runs.Run;
import dev.benares.runner.app.Publisher;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.Session;
import dev.benares.runner.cli.input.RunChoice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes a report. */
@Command(
        name = "report",
        description = "Write measured against predicted as HTML and CSV, even while a solve runs.",
        footer = {
            "  benares report",
            "  benares report sweep legend --out site",
            "  benares report --format csv --spreadsheet"
        })
public final class ReportCommand extends Action {
    @Mixin
    private RunChoice choice = new RunChoice();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            order = 1,
            description = "Default: ./report. Files there that Benares did not write are left alone.")
    private Path folder = Path.of("report");

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            split = ",",
            order = 2,
            description = "html or csv. Default: both.")
    private List<String> formats = new ArrayList<>();

    @Option(
            names = "--spreadsheet",
            order = 3,
            description = "Write the CSV so that Excel and LibreOffice keep every digit and accent.")
    private boolean spreadsheet;

    private enum Format {
        HTML,
        CSV
    }

    @Override
    public Integer call() {
        List<Format> chosen = formats.isEmpty()
                ? List.of(Format.values())
                : formats.stream().map(word -> Words.parse(Format.class, word)).toList();
        ReportOptions options =
                new ReportOptions(chosen.contains(Format.HTML), chosen.contains(Format.CSV), spreadsheet);
        return choice.list(this, (session, runs) -> write(session, runs, options));
    }

    private void write(Session session, List<Run> runs, ReportOptions options) {
        Publisher.Published report = new Publisher(session.queries()).publish(runs, folder, options);
        Path first = folder.resolve(options.html() ? "index.html" : "summary.csv")
                .toAbsolutePath()
                .normalize();
        long bad = report.runs().stream()
                .filter(run -> ResultLabel.of(run).isBad())
                .count();
        print(
                () -> new Json()
                        .with("path", first.toString())
                        .with("runs", report.runs().size())
                        .with("files", report.files()),
                () -> "Reported " + Figures.count(report.runs().size(), "run")
                        + (bad > 0 ? ", of which " + bad + " failed or differed" : "") + ": " + first + "\n");
    }
}
