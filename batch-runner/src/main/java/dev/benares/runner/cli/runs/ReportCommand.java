package dev.benares.runner.cli.runs;

import dev.benares.core.options.Option;
import dev.benares.core.options.Request;
import dev.benares.core.runs.Figures;
import dev.benares.report.files.ReportOptions;
import dev.benares.report.html.ResultLabel;
import dev.benares.report.json.Json;
import dev.benares.runner.app.EvidenceFolder;
import dev.benares.runner.app.Publisher;
import dev.benares.runner.app.Selection;
import dev.benares.runner.cli.DatabaseAction;
import dev.benares.runner.session.Session;
import dev.benares.runner.store.Runs;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Writes a report. */
@Command(
        name = "report",
        description = "Write measured against predicted as HTML and CSV, even while a solve runs.",
        footer = {
            "  benares report",
            "  benares report sweep legend --out site",
            "  benares report mine --evidence --out site",
            "  benares report --format csv --spreadsheet"
        })
public final class ReportCommand extends DatabaseAction {
    private static final int MOST_NAMED = 20;

    @CommandLine.Option(
            names = "--out",
            paramLabel = "DIR",
            order = 1,
            description = "Default: ./report. Files there that Benares did not write are left alone.")
    private Path folder = Path.of("report");

    private static final Option<Format> FORMATS = Option.word(
                    "format", "FORMAT", Format.class, "html or csv. Default: both.")
            .as(Option.Form.LIST)
            .usually("html,csv");

    @CommandLine.Option(
            names = "--spreadsheet",
            order = 3,
            description = "Write the CSV so that Excel and LibreOffice keep every digit and accent.")
    private boolean spreadsheet;

    @CommandLine.Option(
            names = "--evidence",
            order = 4,
            description =
                    "Add evidence/, by which anyone with a JDK can check each term: certificates, proofs, b-files and check.sh.")
    private boolean withEvidence;

    @CommandLine.Option(
            names = "--all-pages",
            order = 5,
            description =
                    "Give every run a page of its own. Otherwise, among over 500 runs, an ordinary small one is shown on the page of its series.")
    private boolean allPages;

    private enum Format {
        HTML,
        CSV
    }

    @Override
    public List<Option<?>> options() {
        return Option.concat(Selection.OPTIONS, List.of(FORMATS));
    }

    @Override
    public Integer call() {
        List<Format> chosen = values().all(FORMATS);
        ReportOptions options =
                new ReportOptions(chosen.contains(Format.HTML), chosen.contains(Format.CSV), spreadsheet, allPages);
        return listFound((session, found) -> write(session, found, options));
    }

    private void write(Session session, Runs.Found found, ReportOptions options) {
        Optional<EvidenceFolder> evidence =
                withEvidence ? Optional.of(new EvidenceFolder(session.services(), found.runs())) : Optional.empty();
        evidence.ifPresent(files -> files.announce(folder, terminal()::say));
        Publisher.Published report = new Publisher(session.queries()).publish(found, folder, options, evidence);
        Path first = folder.resolve(options.html() ? "index.html" : "summary.csv")
                .toAbsolutePath()
                .normalize();
        long bad = report.runs().stream()
                .filter(run -> ResultLabel.of(run).isBad())
                .count();
        report.runs().stream()
                .filter(run -> run.damage() != null)
                .limit(MOST_NAMED)
                .forEach(run -> terminal().say("Run " + run.id() + ": " + run.remark()));
        boolean damaged = report.runs().stream().anyMatch(run -> run.damage() != null);
        print(
                () -> new Json()
                        .with("path", first.toString())
                        .with("runs", report.runs().size())
                        .with("files", report.files()),
                () -> "Reported " + Figures.count(report.runs().size(), "run")
                        + (bad > 0
                                ? ", of which " + bad
                                        + (damaged ? " failed, differed or came to harm" : " failed or differed")
                                : "")
                        + ": " + first + "\n"
                        + (withEvidence
                                ? "To check its evidence: sh "
                                        + Request.quoted(folder.resolve("evidence/check.sh")
                                                .toString()) + "\n"
                                : ""));
    }
}
