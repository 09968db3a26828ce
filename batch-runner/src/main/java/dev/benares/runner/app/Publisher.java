package dev.benares.runner.app;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.runs.Run;
import dev.benares.report.files.Report;
import dev.benares.report.files.ReportOptions;
import dev.benares.report.html.Edition;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.kind.RunView;
import dev.benares.runner.store.Runs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Writes a report. Each run is read at one moment, so its figures agree in every file, even while it runs. */
public record Publisher(Queries queries) {
    /** The runs that a report has, and the names of its files. */
    public record Published(List<Run> runs, List<String> files) {}

    public Published publish(Runs.Found chosen, Path folder, ReportOptions options) {
        return publish(chosen, folder, options, Optional.empty());
    }

    public Published publish(Runs.Found chosen, Path folder, ReportOptions options, Optional<EvidenceFolder> evidence) {
        try (ReportFolder files = new ReportFolder(folder)) {
            List<Run> runs;
            try (Report report = new Report(
                    files,
                    options,
                    new Edition(
                            queries.services().clock().instant(),
                            options.kindFor(chosen.runs().size())))) {
                if (evidence.isPresent()) {
                    evidence.get().writeTo(files);
                    report.linkTo(EvidenceFolder.PAGE);
                }
                queries.lookAtEach(chosen.runs(), (now, view) -> add(view, report));
                runs = report.finish(
                        chosen.damageReports(),
                        queries.agenda().states(),
                        queries.services().store().jobQueries().seriesStates());
            }
            files.publish();
            return new Published(runs, files.written());
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException(
                    "Cannot write the report to " + folder + ": " + FileErrors.reason(e)
                            + ". Choose a folder that you may write to.",
                    e);
        }
    }

    public static RunView add(RunView view, Report report) {
        try {
            view.addTo(report);
            return view;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
