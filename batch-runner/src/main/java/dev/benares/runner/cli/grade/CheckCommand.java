package dev.benares.runner.cli.grade;

import dev.benares.core.grading.Hints;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Option;
import dev.benares.core.puzzle.Usage;
import dev.benares.report.json.Json;
import dev.benares.runner.app.grading.Exercise;
import dev.benares.runner.app.grading.Exercises;
import dev.benares.runner.app.grading.GradedFile;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.input.TextInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine;

/** Grades answers to one puzzle. */
public final class CheckCommand extends GradeAction {
    private final Usage usage;

    @CommandLine.Option(
            names = "--moves",
            arity = "1..*",
            paramLabel = "FILE",
            order = 20,
            description = "Files, folders of files, or - for standard input.")
    private List<String> sources = new ArrayList<>();

    public CheckCommand(Usage usage) {
        this.usage = usage;
    }

    @Override
    public List<Option<?>> options() {
        return Option.concat(usage.options(), Hints.OPTIONS);
    }

    @Override
    public Integer call() {
        boolean csv = wantsCsv();
        Exercises exercises = Exercises.of(inputs()).apply(usage.family());
        if (sources.isEmpty()) {
            Optional<Exercises.Findings> known = csv || mustBeOptimal ? Optional.empty() : exercises.without(values());
            Exercises.Findings found =
                    known.orElseThrow(() -> new BadInputException("There is nothing to grade. Add --moves FILE."));
            print(found::json, found::text);
            return found.yes() ? ExitCode.DONE : ExitCode.FAILED;
        }
        Exercise exercise = exercises.exercise(values(), mustBeOptimal);
        List<String> names = sources.stream()
                .flatMap(source -> TextInput.filesOf(source).stream())
                .toList();
        List<GradedFile> files = names.stream()
                .map(name -> exercise.grade(
                        TextInput.labelOf(name),
                        () -> TextInput.open(name, terminal().in())))
                .toList();
        boolean single = sources.size() == 1 && names.equals(sources);
        if (single && !csv && files.get(0).error() != null) {
            throw new BadInputException(
                    files.get(0).file() + ": " + files.get(0).error());
        }
        var rows = files.stream().map(file -> file.fields(Map.of())).toList();
        String text = files.stream().map(file -> file.text(file.file())).collect(Collectors.joining());
        print(
                () -> single
                        ? Json.of(rows.get(0))
                        : rows.stream().map(Json::of).toList(),
                () -> csv ? csv(rows) : text + (single ? "" : GradedFile.counts(files)));
        return exitCode(files);
    }
}
