package dev.benares.runner.cli.grade;

import dev.benares.core.moves.BadInputException;
import dev.benares.report.csv.CsvWriter;
import dev.benares.report.json.Json;
import dev.benares.report.runs.Figures;
import dev.benares.runner.cli.input.TaskLine;
import dev.benares.runner.cli.input.TextInput;
import dev.benares.runner.database.FileErrors;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Grades each answer against its own task. */
@Command(
        name = "tasks",
        description = "Grade the answers to tasks that 'benares generate' made, each against its own.",
        footer = {
            "  benares check tasks --tasks tasks.jsonl --answers class/ --format csv > grades.csv",
            "  benares check tasks --tasks tasks.jsonl --answers answers.jsonl --json"
        })
final class CheckTasksCommand extends GradeAction {
    private static final int MOST_BYTES = 32 << 20;
    /** Answers are graded on all cores, this many at a time. */
    private static final int AT_A_TIME = 128;

    @Option(names = "--tasks", required = true, paramLabel = "FILE", order = 1, description = "JSON Lines of tasks.")
    private String tasks = "";

    @Option(
            names = "--answers",
            required = true,
            paramLabel = "FILE|FOLDER",
            order = 2,
            description = "JSON Lines of {\"id\", \"answer\"}, or a folder of files named after the ids.")
    private String answers = "";

    @Mixin
    private ReadingFlags.OfPegs pegs = new ReadingFlags.OfPegs();

    @Mixin
    private ReadingFlags.OfRings rings = new ReadingFlags.OfRings();

    @Mixin
    private ReadingFlags.OfTiles tiles = new ReadingFlags.OfTiles();

    private final Map<String, Exercise> exercises = new LinkedHashMap<>();
    private final Map<String, GradedFile> grades = new ConcurrentHashMap<>();
    private final Set<String> strangers = new ConcurrentSkipListSet<>();

    @Override
    public Integer call() {
        boolean csv = wantsCsv();
        String text = TextInput.read(tasks, terminal().in(), MOST_BYTES);
        within(tasks, () -> readTasks(text));
        within(answers, new File(answers).isDirectory() ? this::gradeFolder : this::gradeLines);
        if (!strangers.isEmpty()) {
            terminal()
                    .say(Figures.count(strangers.size(), "answer") + " had the id of no task, such as '"
                            + strangers.iterator().next() + "'.");
        }
        Map<String, GradedFile> inOrder = new LinkedHashMap<>();
        exercises.forEach((id, exercise) -> inOrder.put(
                id,
                grades.computeIfAbsent(
                        id, unused -> exercise.refused(labelOf(answers), "There is no answer with this id."))));
        print(
                () -> inOrder.entrySet().stream()
                        .map(one -> one.getValue().json(new Json().with("id", one.getKey())))
                        .toList(),
                () -> csv ? csv(inOrder) : text(inOrder));
        return exitCode(inOrder.values());
    }

    private static void within(String where, Runnable reading) {
        try {
            reading.run();
        } catch (BadInputException e) {
            throw new BadInputException(where + ": " + e.getMessage(), e);
        }
    }

    private void readTasks(String text) {
        Exercises maker = new Exercises(this);
        for (TaskLine task : TaskLine.allIn(text.lines().toList())) {
            within(task.where(), () -> {
                String puzzle = task.puzzle();
                Exercise exercise = puzzle.equals("slide")
                        ? maker.of(task.boardTask(), tiles.directions())
                        : maker.of(
                                task.spec(),
                                mustBeOptimal(),
                                puzzle.equals("rings") ? rings.from : pegs.from,
                                pegs.names);
                if (exercises.put(task.id(), exercise) != null) {
                    throw new BadInputException("The id '" + task.id() + "' is there twice. Give each task its own.");
                }
            });
        }
        if (exercises.isEmpty()) {
            throw new BadInputException("There are no tasks in it. Make some with 'benares generate'.");
        }
    }

    private void gradeFolder() {
        filesOf(answers).toList().parallelStream().forEach(file -> {
            String name = new File(file).getName();
            grade(
                    exercises.containsKey(name) ? name : FilenameUtils.getBaseName(name),
                    file,
                    () -> TextInput.open(file, terminal().in()));
        });
    }

    private void gradeLines() {
        try (BufferedReader lines =
                new BufferedReader(TextInput.open(answers, terminal().in()))) {
            Iterator<String> rest = lines.lines().iterator();
            for (long before = 0; rest.hasNext(); before += AT_A_TIME) {
                List<String> some = new ArrayList<>();
                while (some.size() < AT_A_TIME && rest.hasNext()) {
                    some.add(rest.next());
                }
                long first = before + 1;
                IntStream.range(0, some.size())
                        .parallel()
                        .filter(i -> !some.get(i).isBlank())
                        .forEach(i -> grade(TaskLine.of(some.get(i), first + i)));
            }
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            throw new BadInputException("Cannot read it: " + FileErrors.reason(e) + ". Check the path.", e);
        }
    }

    private void grade(TaskLine line) {
        if (!line.fields().has("answer")) {
            throw new BadInputException(
                    line.where() + " has no \"answer\". Write each as {\"id\": \"1\", \"answer\": \"A -> C\"}.");
        }
        grade(line.id(), labelOf(answers), () -> new StringReader(line.text("answer")));
    }

    private void grade(String id, String label, Exercise.Text text) {
        Exercise exercise = exercises.get(id);
        if (exercise == null) {
            strangers.add(id);
        } else if (grades.put(id, exercise.grade(label, text)) != null) {
            throw new BadInputException("There are two answers with the id '" + id + "'. Keep one.");
        }
    }

    private static String csv(Map<String, GradedFile> grades) {
        return CsvWriter.text(
                Stream.concat(Stream.of("id"), GradedFile.CSV_HEADER.stream()).toList(),
                grades.entrySet().stream()
                        .map(one -> Stream.<@Nullable Object>concat(
                                        Stream.of(one.getKey()),
                                        Arrays.stream(one.getValue().values()))
                                .toArray()));
    }

    private static String text(Map<String, GradedFile> grades) {
        return grades.entrySet().stream()
                        .map(one -> one.getValue().text("Task " + one.getKey()))
                        .collect(Collectors.joining())
                + "Of " + Figures.count(grades.size(), "task") + ": "
                + grades.values().stream().filter(one -> one.passes(false)).count() + " solved, "
                + grades.values().stream().filter(one -> one.passes(true)).count() + " optimally; "
                + grades.values().stream().filter(one -> one.grade() == null).count() + " unreadable or absent.\n";
    }
}
