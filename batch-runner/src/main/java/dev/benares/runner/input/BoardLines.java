package dev.benares.runner.input;

import dev.benares.core.puzzle.slide.BoardText;
import dev.benares.core.puzzle.slide.Shape;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads boards that are one a line, perhaps between an id and a length; or grids, each perhaps under its size. */
public final class BoardLines {
    /** Published lists have a length, an estimate and counts of nodes after a board. */
    private static final int MOST_FIGURES_AFTER = 6;

    private static final int SAMPLE = 200;
    private static final Pattern SHAPE = Pattern.compile(" *\\d{1,4} *[x×] *\\d{1,4} *");
    private static final Pattern SIZE = Pattern.compile("\\s*\\d{1,6}([ ,;]+\\d{1,4})?[ ,;]*");

    private record Line(int number, String text, List<String> words) {
        int width() {
            return words.size();
        }

        boolean isBoard() {
            return holdsBoard(0, width());
        }

        /** Whether these words are each tile once. */
        boolean holdsBoard(int from, int cells) {
            IntSummaryStatistics tiles = words.stream()
                    .skip(from)
                    .limit(cells)
                    .mapToInt(BoardText::tile)
                    .distinct()
                    .summaryStatistics();
            return tiles.getCount() == cells
                    && tiles.getMin() >= 0
                    && tiles.getMin() <= 1
                    && tiles.getMax() - tiles.getMin() == cells - 1;
        }
    }

    private record Paragraph(@Nullable Shape shape, List<Line> lines) {}

    private BoardLines() {}

    public static List<BoardEntry> read(List<String> texts, @Nullable Shape shape) {
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < texts.size(); i++) {
            String text = BoardText.plain(texts.get(i));
            Line line = new Line(i + 1, text, BoardText.words(text));
            // A title is mostly words; a board with a slip in it is mostly tiles, and must be named.
            boolean title = lines.isEmpty()
                    && !isShape(text)
                    && 2
                                    * line.words().stream()
                                            .filter(word -> BoardText.tile(word) >= 0)
                                            .count()
                            <= line.width();
            // Some collections begin with the sign that they write for the blank.
            title |= lines.isEmpty() && text.strip().matches("[._*xX]");
            boolean rule = line.width() == 0 && texts.get(i).matches("[^#/%]*[-=\\u2500-\\u257F].*");
            if (!title && !rule) {
                lines.add(line);
            }
        }
        List<Paragraph> paragraphs = paragraphs(lines);
        // Empty lines part grids, unless they stand between all lines, or between a cube's layers.
        Supplier<List<String>> all = () -> paragraphs.stream()
                .flatMap(paragraph -> paragraph.lines().stream())
                .flatMap(line -> line.words().stream())
                .toList();
        boolean oneRun = shape != null
                || (paragraphs.size() > 1 && new Line(0, "", all.get()).isBoard())
                || paragraphs.stream()
                        .allMatch(paragraph -> paragraph.lines().size() == 1 && paragraph.shape() == null);
        return (oneRun
                        ? Stream.of(new Paragraph(
                                shape,
                                paragraphs.stream()
                                        .flatMap(paragraph -> paragraph.lines().stream())
                                        .toList()))
                        : paragraphs.stream())
                .filter(paragraph -> !paragraph.lines().isEmpty())
                .flatMap(paragraph -> listed(paragraph).orElseGet(() -> grids(paragraph)))
                .toList();
    }

    private static boolean isShape(String text) {
        return SHAPE.matcher(text).matches();
    }

    private static List<Paragraph> paragraphs(List<Line> lines) {
        List<Line> filled = lines.stream().filter(line -> line.width() > 0).toList();
        int widest = filled.stream().mapToInt(Line::width).max().orElse(0);
        List<Paragraph> paragraphs = new ArrayList<>();
        boolean apart = true;
        for (Line line : lines) {
            if (line.width() <= 3 && isSize(line, widest)) {
                int last = BoardText.tile(line.words().get(line.width() - 1));
                Shape shape = isShape(line.text())
                        ? Shape.parse(line.text())
                        : line.width() == 2
                                        && last * BoardText.tile(line.words().get(0)) == widest
                                ? new Shape(1, widest / last, last)
                                : null;
                paragraphs.add(new Paragraph(shape, new ArrayList<>()));
                apart = false;
            } else if (line.width() == 0) {
                apart = paragraphs.isEmpty()
                        || !paragraphs.get(paragraphs.size() - 1).lines().isEmpty();
            } else {
                if (apart) {
                    paragraphs.add(new Paragraph(null, new ArrayList<>()));
                }
                paragraphs.get(paragraphs.size() - 1).lines().add(line);
                apart = false;
            }
        }
        return paragraphs;
    }

    /** A size, or a count of boards. A row of a narrow grid that has an empty cell is as short, but has its delimiter. */
    private static boolean isSize(Line line, int widest) {
        if (isShape(line.text()) || !SIZE.matcher(line.text()).matches()) {
            return isShape(line.text());
        }
        int one = BoardText.tile(line.words().get(0));
        int other = BoardText.tile(line.words().get(line.width() - 1));
        return line.width() == 1
                ? widest > 2 || (widest == 2 && one == 2 && line.text().equals("2"))
                : line.width() == 2
                        && (one == other
                                || (widest > 3 && (other == widest || one * other == widest))
                                || (widest == 3
                                        && other == 3
                                        && line.number() == 1
                                        && line.text().matches("\\d 3")));
    }

    /** The layout that most lines fit is that of all. */
    private static Optional<Stream<BoardEntry>> listed(Paragraph paragraph) {
        List<Line> sample =
                paragraph.lines().subList(0, Math.min(SAMPLE, paragraph.lines().size()));
        int side = (int) Math.sqrt(sample.get(0).width());
        int cells = paragraph.shape() == null ? side * side : paragraph.shape().cells();
        return IntStream.of(1, 0)
                .boxed()
                .filter(from -> cells >= 4
                        && 2
                                        * sample.stream()
                                                .filter(line -> line.width() > cells
                                                        && line.width() <= from + cells + MOST_FIGURES_AFTER
                                                        && line.holdsBoard(from, cells)
                                                        && !line.isBoard())
                                                .count()
                                > sample.size())
                .findFirst()
                .map(from -> paragraph.lines().stream().map(line -> {
                    List<String> words = line.words();
                    String where = "Line " + line.number();
                    return new BoardEntry(
                            where,
                            String.join(" ", words.subList(from, Math.min(words.size(), from + cells))),
                            from == 0 ? null : BoardEntry.idOf(words.get(0).replaceAll("^#|[:.]$", "")),
                            words.size() == from + cells + 1
                                    ? BoardEntry.lengthOf(words.get(from + cells), where)
                                    : null,
                            paragraph.shape(),
                            null,
                            "");
                }));
    }

    /** Whole boards each have a blank, or repeat the same tiles; the rows of a grid do neither. */
    private static Stream<BoardEntry> grids(Paragraph paragraph) {
        List<Line> lines = paragraph.lines();
        long distinct = lines.stream()
                .flatMap(line -> line.words().stream())
                .map(BoardText::tile)
                .distinct()
                .count();
        int widest = lines.stream().mapToInt(Line::width).max().orElseThrow();
        long blanks = lines.stream()
                .filter(line -> line.words().stream().anyMatch(word -> BoardText.tile(word) == 0))
                .count();
        int rows = lines.size() > 3 && 4 * blanks > 3L * lines.size()
                ? 1
                : (int) Math.max(1, Math.round((double) distinct / widest));
        int each = lines.size() < 2 * rows && rows > 1 ? lines.size() : rows;
        return IntStream.range(0, (lines.size() + each - 1) / each)
                .mapToObj(i -> lines.subList(i * each, Math.min(lines.size(), (i + 1) * each)))
                .map(board -> new BoardEntry(
                        board.size() == 1
                                ? "Line " + board.get(0).number()
                                : "Lines " + board.get(0).number() + " to "
                                        + board.get(board.size() - 1).number(),
                        board.stream().map(Line::text).collect(Collectors.joining("\n")),
                        paragraph.shape()));
    }
}
