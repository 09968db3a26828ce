package dev.benares.runner.cli.input;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.slide.BoardText;
import dev.benares.core.puzzle.slide.Shape;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Reads a file of boards: one a line, grids over several lines, or CSV with a {@code board} column. */
final class BoardFile {
    private static final int MAX_BOARDS = 100_000;
    private static final Pattern HEADER =
            Pattern.compile("(?i)(?:^|([,;\\t]))\\s*\"?\\s*board\\s*\"?\\s*(?:([,;\\t])|$)");

    /** A board's text, and the lines that it came from. */
    record Entry(
            String where,
            String text,
            @Nullable String id,
            @Nullable Long optimal) {}

    private record Line(int number, String text, List<String> words) {}

    private BoardFile() {}

    static List<Entry> read(String content, @Nullable Shape shape) {
        List<String> lines = content.lines().toList();
        int header = IntStream.range(0, Math.min(lines.size(), 50))
                .filter(i -> lines.get(i).length() < 1000
                        && HEADER.matcher(lines.get(i)).find())
                .findFirst()
                .orElse(-1);
        List<Entry> entries = header >= 0 ? table(lines, header) : plain(lines, shape);
        if (entries.isEmpty() || entries.size() > MAX_BOARDS) {
            throw new BadInputException("There are " + entries.size() + " boards in it. Give from 1 to " + MAX_BOARDS
                    + ": one a line, or CSV with a 'board' column.");
        }
        return entries;
    }

    private static List<Entry> table(List<String> lines, int header) {
        Matcher found = HEADER.matcher(lines.get(header));
        String delimiter =
                found.find() ? requireNonNullElse(found.group(1), requireNonNullElse(found.group(2), "\u0001")) : ",";
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .get();
        List<Entry> entries = new ArrayList<>();
        List<String> names = List.of();
        long line = header + 1L;
        try (CSVParser parser =
                format.parse(new StringReader(String.join("\n", lines.subList(header, lines.size()))))) {
            for (CSVRecord row : parser) {
                if (names.isEmpty()) {
                    names = row.stream()
                            .map(name -> name.strip().toLowerCase(Locale.ROOT))
                            .toList();
                } else if (!row.stream().allMatch(String::isBlank)
                        && !row.get(0).startsWith("#")) {
                    entries.add(entry(row, names, "Line " + line));
                }
                line = header + parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException("Line " + line + " is not well-formed CSV. Check its quotes.", e);
        }
        return entries;
    }

    private static Entry entry(CSVRecord row, List<String> names, String where) {
        if (row.stream().skip(names.size()).anyMatch(cell -> !cell.isBlank())) {
            throw new BadInputException(where + " has " + row.size() + " cells, and the header " + names.size()
                    + ". Put a board that holds commas in quotes.");
        }
        UnaryOperator<String> cell = name -> names.contains(name) && names.indexOf(name) < row.size()
                ? row.get(names.indexOf(name)).strip()
                : "";
        String optimal = cell.apply("optimal").replaceFirst("[.,]0{1,2}$", "");
        if (!optimal.matches("\\d{0,15}")) {
            throw new BadInputException(where + ": '" + optimal
                    + "' is not a length. Give a whole number under 'optimal', or leave the cell empty.");
        }
        String id = cell.apply("id").replaceAll("\\p{Cc}", " ");
        return new Entry(
                where,
                cell.apply("board"),
                id.isEmpty() ? null : id.substring(0, Math.min(id.length(), 100)),
                optimal.isEmpty() ? null : Long.valueOf(optimal));
    }

    private static List<Entry> plain(List<String> texts, @Nullable Shape shape) {
        List<List<Line>> paragraphs = new ArrayList<>();
        boolean apart = true;
        for (int i = 0; i < texts.size(); i++) {
            Line line = new Line(i + 1, texts.get(i), BoardText.words(texts.get(i)));
            // A title is mostly words; a board with a slip in it is mostly tiles, and must be named.
            boolean title = paragraphs.isEmpty()
                    && 2
                                    * line.words().stream()
                                            .filter(word -> BoardText.tile(word) >= 0)
                                            .count()
                            <= line.words().size();
            if (line.words().isEmpty() || title || line.text().strip().startsWith("#")) {
                apart = true;
            } else {
                if (apart) {
                    paragraphs.add(new ArrayList<>());
                }
                paragraphs.get(paragraphs.size() - 1).add(line);
                apart = false;
            }
        }
        // Empty lines part grids, unless they stand between all lines, or between a cube's layers.
        boolean oneRun = shape != null || paragraphs.stream().allMatch(paragraph -> paragraph.size() == 1);
        return (oneRun ? Stream.of(paragraphs.stream().flatMap(List::stream).toList()) : paragraphs.stream())
                .filter(lines -> !lines.isEmpty())
                .flatMap(BoardFile::boards)
                .toList();
    }

    /** Whole boards repeat the same tiles on each line; the rows of a grid do not. */
    private static Stream<Entry> boards(List<Line> lines) {
        long distinct = lines.stream()
                .flatMap(line -> line.words().stream())
                .map(BoardText::tile)
                .distinct()
                .count();
        int widest = lines.stream().mapToInt(line -> line.words().size()).max().orElseThrow();
        int rows = (int) Math.max(1, Math.round((double) distinct / widest));
        int each = lines.size() % rows == 0 ? rows : lines.size();
        return IntStream.range(0, lines.size() / each)
                .mapToObj(i -> lines.subList(i * each, (i + 1) * each))
                .map(board -> new Entry(
                        each == 1
                                ? "Line " + board.get(0).number()
                                : "Lines " + board.get(0).number() + " to "
                                        + board.get(each - 1).number(),
                        board.stream().map(Line::text).collect(Collectors.joining("\n")),
                        null,
                        null));
    }
}
