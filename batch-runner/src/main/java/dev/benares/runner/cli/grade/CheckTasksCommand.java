package dev.benares.runner.cli.grade;

import dev.benares.core.options.Option;
import dev.benares.report.json.Json;
import dev.benares.runner.app.grading.GradedFile;
import dev.benares.runner.app.grading.TaskSheet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Grades each answer against its own task. */
@Command(
        name = "tasks",
        description = "Grade the answers to tasks that 'benares generate' made, each against its own.",
        footer = {
            "  benares check tasks --tasks tasks.jsonl --answers class/ --format csv > grades.csv",
            "  benares check tasks --tasks tasks.jsonl --answers answers.jsonl --json"
        })
public final class CheckTasksCommand extends GradeAction {
    @CommandLine.Option(
            names = "--tasks",
            required = true,
            paramLabel = "FILE",
            order = 1,
            description = "JSON Lines of tasks.")
    private String tasks = "";

    @CommandLine.Option(
            names = "--answers",
            required = true,
            paramLabel = "FILE|FOLDER",
            order = 2,
            description = "JSON Lines or an array of {\"id\", \"answer\"}, or a folder of files named after the ids.")
    private String answers = "";

    @Override
    public List<Option<?>> options() {
        return TaskSheet.readingOptions();
    }

    @Override
    public Integer call() {
        boolean csv = wantsCsv();
        Map<String, GradedFile> inOrder = new TaskSheet(tasks, values(), mustBeOptimal, inputs()).grade(answers);
        var rows = inOrder.entrySet().stream()
                .map(one -> one.getValue().fields(Map.of("id", one.getKey())))
                .toList();
        print(() -> rows.stream().map(Json::of).toList(), () -> csv ? csv(rows) : text(inOrder));
        return exitCode(inOrder.values());
    }

    private static String text(Map<String, GradedFile> grades) {
        return grades.entrySet().stream()
                        .map(one -> one.getValue().text("Task " + one.getKey()))
                        .collect(Collectors.joining())
                + GradedFile.counts(grades.values());
    }
}
