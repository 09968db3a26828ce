package dev.benares.report.text;

import dev.benares.report.csv.CsvWriter;
import dev.benares.report.json.Json;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table with a row for each size, in all its forms. */
public interface BySize {
    /** In characters, of a LaTeX table in small type. */
    int PAPER_WIDTH = 84;

    /** A plain {@code tabular} cannot go on to the next page. */
    int PAPER_ROWS = 40;

    /** One of the tables into which it falls for people. The title and the notes may be empty. */
    record Part(String title, TextTable table, List<String> notes) {}

    List<String> header();

    /** Plain values, for programs. */
    List<@Nullable Object[]> rows();

    /** {@code width} is in characters. */
    List<Part> parts(int width);

    default String text(int width) {
        return parts(width).stream()
                .map(part -> Wrapping.of(part.title(), width)
                        + part.table().fit(width)
                        + Wrapping.of(String.join("\n", part.notes()), width))
                .collect(Collectors.joining("\n"));
    }

    default String in(Markup markup) {
        return parts(markup == Markup.LATEX ? PAPER_WIDTH : Integer.MAX_VALUE).stream()
                .map(part -> (part.title().isEmpty() ? "" : markup.title(part.title()))
                        + markup.of(
                                part.table().inPieces(markup == Markup.LATEX ? PAPER_ROWS : Integer.MAX_VALUE),
                                part.notes()))
                .collect(Collectors.joining("\n"));
    }

    default String csv() {
        return CsvWriter.text(header(), rows().stream());
    }

    /** An object for each row, with the header's names. */
    default List<Json> json() {
        List<String> header = header();
        return rows().stream()
                .map(row -> {
                    Json object = new Json();
                    IntStream.range(0, row.length).forEach(column -> object.with(header.get(column), row[column]));
                    return object;
                })
                .toList();
    }
}
