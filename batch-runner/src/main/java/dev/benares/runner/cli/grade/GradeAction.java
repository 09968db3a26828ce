package dev.benares.runner.cli.grade;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Words;
import dev.benares.report.csv.CsvWriter;
import dev.benares.runner.app.grading.GradedFile;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that prints grades. */
abstract class GradeAction extends Action {
    @Option(names = "--require-optimal", order = 21, description = "Exit 1 unless the solution is also a shortest one.")
    boolean mustBeOptimal;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 23,
            description = "text (default), or csv: a row for each grade.")
    private String format = "text";

    private enum Format {
        TEXT,
        CSV
    }

    final boolean wantsCsv() {
        boolean csv = Words.parse(Format.class, format) == Format.CSV;
        if (csv && root().wantsJson()) {
            throw new BadInputException("Both --json and --format csv were given. Choose one.");
        }
        return csv;
    }

    /** The rows, of which there must be one, have {@link GradedFile#fields}. */
    static String csv(List<Map<String, @Nullable Object>> rows) {
        List<String> header = rows.get(0).keySet().stream()
                .map(name -> name.replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT))
                .toList();
        return CsvWriter.text(header, rows.stream().map(row -> row.values().toArray()));
    }

    final int exitCode(Collection<GradedFile> files) {
        return files.stream().allMatch(file -> file.passes(mustBeOptimal)) ? ExitCode.DONE : ExitCode.FAILED;
    }
}
