package dev.benares.runner.app.grading;

import static java.util.Objects.requireNonNull;

import dev.benares.core.grading.Hints;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Option;
import dev.benares.core.options.Values;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.PuzzleFamily;
import dev.benares.core.puzzle.Usage;
import dev.benares.core.puzzle.Verb;
import dev.benares.core.runs.Figures;
import dev.benares.report.json.Json;
import dev.benares.runner.app.grading.GradedFile.Outcome;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.input.Inputs;
import dev.benares.runner.input.TaskLine;
import dev.benares.runner.input.TextInput;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;

/** Some generated tasks, and the grades of their answers. */
public final class TaskSheet {
    private static final int MOST_BYTES = 32 << 20;

    /** Answers are graded on all cores, this many at a time. */
    private static final int AT_A_TIME = 128;

    private static final int SPACE = 1 << 10;
    private static final Pattern ID = Pattern.compile("\"id\"\\s*:\\s*\"?([^\",}]*[^\",}\\s])");

    private final Inputs inputs;
    private final Map<String, Exercise> exercises = new LinkedHashMap<>();
    private final Map<String, GradedFile> grades = new ConcurrentHashMap<>();
    private final Set<String> strangers = new ConcurrentSkipListSet<>();

    /** The options that say how answers are read: those of {@code check} that no task has. */
    public static List<Option<?>> readingOptions() {
        Set<String> ofTasks = Stream.of(Verb.SOLVE, Verb.GENERATE)
                .flatMap(verb -> Families.usages(verb).stream())
                .flatMap(usage -> usage.options().stream())
                .map(Option::name)
                .collect(Collectors.toSet());
        return Option.concat(
                Families.usages(Verb.CHECK).stream()
                        .flatMap(usage -> usage.options().stream())
                        .filter(option -> ofTasks.add(option.name()))
                        .toList(),
                Hints.OPTIONS);
    }

    public TaskSheet(String tasks, Values reading, boolean mustBeKnown, Inputs inputs) {
        this.inputs = inputs;
        requireNonNull(Hints.of(reading));
        List<String> lines =
                TextInput.read(tasks, inputs.in(), MOST_BYTES).lines().toList();
        Function<PuzzleFamily, Exercises> makers = Exercises.of(inputs);
        Consumer<TaskLine> add = task -> {
            Usage usage = Families.usage(Verb.CHECK, task.text("puzzle"));
            // A task must not name a file to read.
            Values values = task.values(usage.options().stream()
                    .filter(option -> option.form() != Option.Form.FILE)
                    .toList());
            Exercise exercise = makers.apply(usage.family()).exercise(values.with(reading), mustBeKnown);
            if (exercises.put(task.id(), exercise) != null) {
                throw new BadInputException("The id '" + task.id() + "' is there twice. Give each task its own.");
            }
        };
        within(tasks, () -> TaskLine.allIn(lines).forEach(task -> within(task.where(), () -> add.accept(task))));
        if (exercises.isEmpty()) {
            throw new BadInputException("There are no tasks in " + tasks + ". Make some with 'benares generate'.");
        }
    }

    private static void within(String where, Runnable reading) {
        try {
            reading.run();
        } catch (BadInputException e) {
            throw new BadInputException(where + ": " + e.getMessage(), e);
        }
    }

    /** A grade for each task, by its id and in its order. */
    public Map<String, GradedFile> grade(String answers) {
        within(answers, new File(answers).isDirectory() ? () -> gradeFolder(answers) : () -> gradeLines(answers));
        if (!strangers.isEmpty()) {
            inputs.hints()
                    .accept(Figures.count(strangers.size(), "answer") + " had the id of no task, such as '"
                            + strangers.iterator().next() + "'.");
        }
        Map<String, GradedFile> inOrder = new LinkedHashMap<>();
        String label = TextInput.labelOf(answers);
        exercises.forEach((id, exercise) -> inOrder.put(
                id,
                grades.computeIfAbsent(
                        id, unused -> exercise.refused(label, Outcome.MISSING, "There is no answer with this id."))));
        return inOrder;
    }

    private void gradeFolder(String answers) {
        TextInput.filesOf(answers).parallelStream().forEach(file -> {
            String name = new File(file).getName();
            grade(
                    exercises.containsKey(name) ? name : FilenameUtils.getBaseName(name),
                    file,
                    () -> TextInput.open(file, inputs.in()));
        });
    }

    private void gradeLines(String answers) {
        try (BufferedReader lines = new BufferedReader(TextInput.open(answers, inputs.in()))) {
            lines.mark(SPACE + 1);
            char[] head = new char[SPACE];
            boolean array =
                    new String(head, 0, IOUtils.read(lines, head)).strip().startsWith("[");
            lines.reset();
            Iterator<String> rest = array ? Json.elements(lines) : lines.lines().iterator();
            for (long before = 0; rest.hasNext(); before += AT_A_TIME) {
                List<String> some = new ArrayList<>();
                while (some.size() < AT_A_TIME && rest.hasNext()) {
                    some.add(rest.next());
                }
                long first = before + 1;
                IntStream.range(0, some.size())
                        .parallel()
                        .filter(i -> !some.get(i).isBlank())
                        .forEach(i -> grade(some.get(i), first + i, answers));
            }
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            throw new BadInputException("Cannot read it: " + FileErrors.reason(e) + ". Check the path.", e);
        }
    }

    /** A line that is no answer spoils the task whose id it shows, or else is named in a remark. */
    private void grade(String text, long number, String answers) {
        String label = TextInput.labelOf(answers);
        try {
            TaskLine line = TaskLine.of(text, number);
            if (!line.fields().hasNonNull("answer")) {
                throw new BadInputException(
                        line.where() + " has no \"answer\". Write each as {\"id\": \"1\", \"answer\": \"A -> C\"}.");
            }
            grade(line.id(), label, () -> new StringReader(line.text("answer")));
        } catch (BadInputException e) {
            Matcher id = ID.matcher(text);
            if (id.find()) {
                grade(id.group(1), label, () -> {
                    throw e;
                });
            } else {
                inputs.hints().accept(label + ": " + e.getMessage());
            }
        }
    }

    private void grade(String id, String label, Exercise.Text text) {
        Exercise exercise = exercises.get(id);
        if (exercise == null) {
            strangers.add(id);
        } else if (grades.put(id, exercise.grade(label, text)) != null) {
            String why = "There are two answers with the id '" + id + "'. Keep one.";
            grades.put(id, exercise.refused(label, Outcome.UNREADABLE, why));
        }
    }
}
