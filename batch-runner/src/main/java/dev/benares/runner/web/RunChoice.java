package dev.benares.runner.web;

import dev.benares.core.options.Values;
import dev.benares.core.runs.Run;
import dev.benares.report.html.RunFilter;
import dev.benares.runner.app.Selection;
import dev.benares.runner.services.Services;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses runs for a live page as the command line does: the fields of its form are the options of {@code runs}. */
final class RunChoice {
    static final List<RunFilter.Field> FIELDS = Stream.concat(
                    Stream.of(new RunFilter.Field(RunFilter.NAME, List.of())),
                    Selection.NARROWING.stream().map(option -> new RunFilter.Field(option.name(), option.choices())))
            .toList();

    private RunChoice() {}

    /** A name that no run has chooses none, since a page may be opened before its runs are queued. */
    static List<Run> among(List<Run> runs, RunFilter filter, Services services) {
        Values values = new Values(filter.choices().entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, choice -> List.of(choice.getValue()))));
        String reference = filter.choices().get(RunFilter.NAME);
        if (reference == null) {
            return Selection.of(values).narrowed(runs, services.kinds());
        }
        Set<Long> named = Set.copyOf(services.database()
                .reading(() -> services.store().references().find(reference).ids()));
        return Selection.of(values)
                .narrowed(runs.stream().filter(run -> named.contains(run.id())).toList(), services.kinds());
    }
}
