package dev.benares.runner.cli.puzzle;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.grading.Grader;
import dev.benares.core.grammar.Production;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Words;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.QuickSearch;
import dev.benares.core.search.OutOfRoomException;
import dev.benares.core.search.SolutionSearch;
import dev.benares.report.csv.CsvWriter;
import dev.benares.report.runs.Basis;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.input.TextInput;
import dev.benares.runner.database.FileErrors;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Grades files, folders of files, or standard input. */
abstract class GradeAction extends Action {
    private static final String STANDARD_INPUT = "-";

    @Option(
            names = "--moves",
            required = true,
            arity = "1..*",
            paramLabel = "FILE",
            order = 20,
            description = "Files, folders of files, or - for standard input.")
    private List<String> sources = new ArrayList<>();

    @Option(names = "--require-optimal", order = 21, description = "Exit 1 unless the solution is also a shortest one.")
    private boolean mustBeOptimal;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 23,
            description = "text (default), or csv: a row for each file.")
    private String format = "text";

    private boolean shortestIsKnown = true;

    private enum Format {
        TEXT,
        CSV
    }

    static void checkOrigin(@Nullable Integer origin) {
        if (origin != null && origin != 0 && origin != 1) {
            throw new BadInputException("Cannot count from " + origin + ". Choose 0 or 1.");
        }
    }

    /** Where the search is too long, or the goal out of reach, moves can still be judged legal or not. */
    final Puzzle puzzleToGrade(PuzzleSpec asked) {
        PuzzleSpec spec = Families.of(asked).spelled(asked);
        if (!spec.isSearched()) {
            return puzzle(spec);
        }
        BigInteger distance = null;
        try (QuickSearch search = new QuickSearch()) {
            distance = search.distance(spec);
            terminal()
                    .say(
                            distance == null
                                    ? "The goal cannot be reached on these arcs."
                                    : "The shortest length is by search, not by proof.");
        } catch (OutOfRoomException e) {
            if (mustBeOptimal) {
                throw e;
            }
            terminal().say(e.getMessage() + " The moves are judged for legality alone.");
        }
        shortestIsKnown = distance != null;
        return Families.of(spec).searchable().puzzle(spec, new SolutionSearch.Found(distance, Production.NOTHING));
    }

    final int grade(Puzzle puzzle, Supplier<Grader> graders) {
        boolean csv = Words.parse(Format.class, format) == Format.CSV;
        if (csv && root().wantsJson()) {
            throw new BadInputException("Both --json and --format csv were given. Choose one.");
        }
        List<String> names = sources.stream().flatMap(GradeAction::filesOf).toList();
        List<GradedFile> files =
                names.stream().map(name -> grade(name, puzzle, graders.get())).toList();
        boolean single = sources.size() == 1 && names.equals(sources);
        if (single && !csv && files.get(0).error() != null) {
            throw new BadInputException(
                    files.get(0).file() + ": " + files.get(0).error());
        }
        print(
                () -> single
                        ? files.get(0).json()
                        : files.stream().map(GradedFile::json).toList(),
                () -> csv
                        ? CsvWriter.text(GradedFile.CSV_HEADER, files.stream().map(GradedFile::values))
                        : files.stream().map(GradedFile::text).collect(Collectors.joining()));
        if (!puzzle.spec().isSearched() && Families.count(puzzle.spec()).conjectured()) {
            terminal().say(String.valueOf(Basis.CONJECTURE.caveat()));
        }
        return files.stream().allMatch(file -> file.passes(mustBeOptimal)) ? ExitCode.DONE : ExitCode.FAILED;
    }

    /** A folder stands for the files in and under it, hidden ones apart. */
    private static Stream<String> filesOf(String source) {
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

    private GradedFile grade(String name, Puzzle puzzle, Grader grader) {
        boolean piped = name.equals(STANDARD_INPUT);
        String label = piped ? "standard input" : name;
        BigInteger predicted = shortestIsKnown ? puzzle.formula().moves() : null;
        try (InputStream in = piped ? terminal().in() : Files.newInputStream(Path.of(name))) {
            return new GradedFile(label, predicted, grader.grade(TextInput.decode(in)), null);
        } catch (BadInputException e) {
            return new GradedFile(label, predicted, null, e.getMessage());
        } catch (IOException | InvalidPathException e) {
            return new GradedFile(
                    label, predicted, null, "Cannot read it: " + FileErrors.reason(e) + ". Check the path.");
        }
    }
}
