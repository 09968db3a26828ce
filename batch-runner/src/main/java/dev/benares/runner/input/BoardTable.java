package dev.benares.runner.input;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.slide.BoardText;
import dev.benares.core.puzzle.slide.Shape;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Reads CSV or a Markdown table in which one column holds whole boards. */
final class BoardTable {
    private static final int MOST_LINES_ABOVE = 50;
    private static final Pattern GOAL = Pattern.compile(".*(goal|target|final).*");
    private static final Pattern ID = Pattern.compile("(.*[ _])?id|name|instance|no\\.?|number|index|#");
    private static final Pattern LENGTH = Pattern.compile(
            "(optimal|best|shortest|min)[a-z]*([ _](length|len|moves|steps|cost|depth))?|length|depth|distance|cost");

    private final CSVFormat format;
    private final List<String> names;
    private final int column;

    private BoardTable(CSVFormat format, List<String> names, int column) {
        this.format = format;
        this.names = names;
        this.column = column;
    }

    /** Empty if there is no such table. */
    static Optional<List<BoardEntry>> read(List<String> lines, @Nullable Shape shape) {
        for (int header = 0; header < Math.min(lines.size(), MOST_LINES_ABOVE); header++) {
            String line = lines.get(header);
            String first = lines.stream()
                    .skip(header + 1L)
                    .filter(row -> row.chars().anyMatch(Character::isLetterOrDigit))
                    .findFirst()
                    .orElse("");
            Optional<BoardTable> table = line.length() < 1000 && line.chars().anyMatch(Character::isLetter)
                    ? under(line, first, shape)
                    : Optional.empty();
            if (table.isPresent()) {
                return Optional.of(table.get().entries(lines, header));
            }
        }
        return Optional.empty();
    }

    /** The column is the one named "board", or else the first that holds one and is not of goals. */
    private static Optional<BoardTable> under(String header, String firstRow, @Nullable Shape shape) {
        char delimiter = "|\t;,"
                .chars()
                .filter(sign -> header.indexOf(sign) >= 0)
                .mapToObj(sign -> (char) sign)
                .max(Comparator.comparingLong(
                        sign -> header.chars().filter(one -> one == sign).count()))
                .orElse('\u0001');
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .get();
        List<String> names = cells(format, header).stream()
                .map(name -> name.strip().toLowerCase(Locale.ROOT))
                .toList();
        List<String> cells = cells(format, firstRow);
        int column = names.contains("board")
                ? names.indexOf("board")
                : IntStream.range(0, names.size() > 1 && names.size() == cells.size() ? names.size() : 0)
                        .filter(i -> !GOAL.matcher(names.get(i)).matches()
                                && !isBoard(names.get(i), shape)
                                && isBoard(cells.get(i), shape))
                        .findFirst()
                        .orElse(-1);
        return column < 0 ? Optional.empty() : Optional.of(new BoardTable(format, names, column));
    }

    private static List<String> cells(CSVFormat format, String line) {
        try (CSVParser parser = format.parse(new StringReader(line))) {
            return parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    private static boolean isBoard(String text, @Nullable Shape shape) {
        try {
            return BoardText.parse(text, shape, "").box().cells() >= 4;
        } catch (BadInputException e) {
            return false;
        }
    }

    private List<BoardEntry> entries(List<String> lines, int header) {
        List<BoardEntry> entries = new ArrayList<>();
        long line = header + 2L;
        try (CSVParser parser =
                format.parse(new StringReader(String.join("\n", lines.subList(header + 1, lines.size()))))) {
            for (CSVRecord row : parser) {
                if (!row.stream().allMatch(cell -> cell.matches("\\s*(:?-{2,}:?|```)?\\s*"))
                        && !row.get(0).startsWith("#")) {
                    entries.add(entry(row, "Line " + line));
                }
                line = header + parser.getCurrentLineNumber() + 2;
            }
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException("Line " + line + " is not well-formed CSV. Check its quotes.", e);
        }
        return entries;
    }

    private BoardEntry entry(CSVRecord row, String where) {
        if (row.stream().skip(names.size()).anyMatch(cell -> !cell.isBlank())) {
            throw new BadInputException(where + " has " + row.size() + " cells, and the header " + names.size()
                    + ". Put a board that holds commas in quotes.");
        }
        String goal = cell(row, "goal", GOAL);
        String length = cell(row, "optimal", LENGTH);
        return new BoardEntry(
                where,
                column < row.size() ? row.get(column) : "",
                BoardEntry.idOf(cell(row, "id", ID)),
                names.contains("optimal") || length.matches("[\\d.,]*") ? BoardEntry.lengthOf(length, where) : null,
                null,
                BoardText.words(goal).size() >= 4 ? goal : null,
                "");
    }

    /** Under that very name, or else under the first like it. */
    private String cell(CSVRecord row, String name, Pattern alike) {
        int at = names.contains(name)
                ? names.indexOf(name)
                : IntStream.range(0, names.size())
                        .filter(i -> i != column && alike.matcher(names.get(i)).matches())
                        .findFirst()
                        .orElse(-1);
        return at >= 0 && at < row.size() ? row.get(at).strip() : "";
    }
}
