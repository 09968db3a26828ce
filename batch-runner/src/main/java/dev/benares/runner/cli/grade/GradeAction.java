package dev.benares.runner.cli.grade;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Words;
import dev.benares.report.csv.CsvWriter;
import dev.benares.report.json.Json;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.input.TextInput;
import dev.benares.runner.database.FileErrors;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** Grades files, folders of files, or standard input. */
abstract class GradeAction extends Action {
    private static final String STANDARD_INPUT = "-";

    static final String MOVES = "Files, folders of files, or - for standard input.";

    @Option(names = "--require-optimal", order = 21, description = "Exit 1 unless the solution is also a shortest one.")
    private boolean mustBeOptimal;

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

    final boolean mustBeOptimal() {
        return mustBeOptimal;
    }

    final boolean wantsCsv() {
        boolean csv = Words.parse(Format.class, format) == Format.CSV;
        if (csv && root().wantsJson()) {
            throw new BadInputException("Both --json and --format csv were given. Choose one.");
        }
        return csv;
    }

    final int grade(Exercise exercise, List<String> sources) {
        boolean csv = wantsCsv();
        List<String> names = sources.stream().flatMap(GradeAction::filesOf).toList();
        List<GradedFile> files = names.stream()
                .map(name -> exercise.grade(
                        labelOf(name), () -> TextInput.open(name, terminal().in())))
                .toList();
        boolean single = sources.size() == 1 && names.equals(sources);
        if (single && !csv && files.get(0).error() != null) {
            throw new BadInputException(
                    files.get(0).file() + ": " + files.get(0).error());
        }
        print(
                () -> single
                        ? files.get(0).json(new Json())
                        : files.stream().map(file -> file.json(new Json())).toList(),
                () -> csv
                        ? CsvWriter.text(GradedFile.CSV_HEADER, files.stream().map(GradedFile::values))
                        : files.stream().map(file -> file.text(file.file())).collect(Collectors.joining()));
        return exitCode(files);
    }

    final int exitCode(Collection<GradedFile> files) {
        return files.stream().allMatch(file -> file.passes(mustBeOptimal)) ? ExitCode.DONE : ExitCode.FAILED;
    }

    static String labelOf(String name) {
        return name.equals(STANDARD_INPUT) ? "standard input" : name;
    }

    /** A folder stands for the files in and under it, hidden ones apart. */
    static Stream<String> filesOf(String source) {
        if (source.equals(STANDARD_INPUT) || source.isEmpty() || !new File(source).isDirectory()) {
            return Stream.of(source);
        }
        Path folder = Path.of(source);
        try (Stream<Path> walk = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            List<String> files = walk.filter(Files::isRegularFile)
                    .filter(file -> !("/" + folder.relativize(file))
                            .replace(File.separatorChar, '/')
                            .contains("/."))
                    .map(Path::toString)
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new BadInputException(
                        "There are no files in " + source + ". Give a file of moves, or a folder of them.");
            }
            return files.stream();
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException(
                    "Cannot list " + source + ": " + FileErrors.reason(e) + ". Name its files instead.", e);
        }
    }
}
