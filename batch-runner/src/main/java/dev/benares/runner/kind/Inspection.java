package dev.benares.runner.kind;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What checking a run found.
 *
 * @param method a sentence on how it was checked
 */
public record Inspection(List<Problem> problems, long chunks, int segments, String method) {
    /** Something wrong, with a span of the work or, where that is null, with the whole. */
    public record Problem(@Nullable Span span, String message) {}

    public static Inspection of(List<String> problems, String method) {
        return new Inspection(List.of(), 0, 0, method).with(problems);
    }

    public Inspection with(List<String> more) {
        return new Inspection(
                Stream.concat(problems.stream(), more.stream().map(message -> new Problem(null, message)))
                        .toList(),
                chunks,
                segments,
                method);
    }
}
