package dev.benares.report.json;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.puzzle.Families;
import dev.benares.core.runs.Recurrence;
import dev.benares.core.runs.Series;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The fields of a series, for JSON and CSV. Scripts rely on the names, and on the order of the columns: add to them at the end. */
public final class SeriesFields {
    public static final List<String> CSV_HEADER = List.of(
            "name",
            "puzzle",
            "label",
            "arcs",
            "goal",
            "method",
            "basis",
            "first_size",
            "last_size",
            "terms",
            "growth",
            "recurrence",
            "recurrence_from",
            "holds_from",
            "ended_by",
            "proved_to");

    private SeriesFields() {}

    public static Json json(Series series) {
        Json terms = new Json();
        series.terms().forEach((size, term) -> terms.with(size.toString(), term));
        PuzzleSpec spec = series.plan().puzzle();
        return new Json()
                .with("name", series.plan().name())
                .with("puzzle", spec.family())
                .with("label", series.label())
                .with("arcs", Families.of(spec).arcs(spec))
                .with("goal", series.goal().isEmpty() ? null : series.goal())
                .with("method", series.plan().method())
                .with("basis", series.basis())
                .with("terms", terms)
                .with("growth", series.growth())
                .with(
                        "recurrence",
                        series.recurrence()
                                .map(guess -> new Json()
                                        .with(
                                                "coefficients",
                                                guess.coefficients().stream()
                                                        .map(BigDecimal::new)
                                                        .toList())
                                        .with("constant", new BigDecimal(guess.constant()))
                                        .with("from", guess.from()))
                                .orElse(null))
                .with("holdsFrom", series.holdsFrom())
                .with("endedBy", series.endedBy())
                .with("provedTo", series.provedTo());
    }

    /** The terms are in one cell, from the first size to the last, with a question mark for each size that is missing. */
    public static @Nullable Object[] csvRow(Series series) {
        PuzzleSpec spec = series.plan().puzzle();
        SortedMap<Integer, BigInteger> terms = series.terms();
        Optional<Recurrence> guess = series.recurrence();
        return new @Nullable Object[] {
            series.plan().name(),
            spec.family(),
            series.label(),
            Optional.ofNullable(Families.of(spec).arcs(spec))
                    .map(arcs -> String.join(",", arcs))
                    .orElse(null),
            series.goal(),
            series.plan().method(),
            series.basis(),
            terms.isEmpty() ? null : terms.firstKey(),
            terms.isEmpty() ? null : terms.lastKey(),
            terms.isEmpty()
                    ? null
                    : IntStream.rangeClosed(terms.firstKey(), terms.lastKey())
                            .mapToObj(size -> Objects.toString(terms.get(size), "?"))
                            .collect(Collectors.joining(" ")),
            series.growth(),
            guess.orElse(null),
            guess.map(Recurrence::from).orElse(null),
            series.holdsFrom(),
            series.endedBy(),
            series.provedTo()
        };
    }
}
