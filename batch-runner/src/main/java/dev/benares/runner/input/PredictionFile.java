package dev.benares.runner.input;

import dev.benares.core.moves.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads sizes and their counts: an OEIS b-file, or CSV. A header says which columns they are; else they are the first two. */
public final class PredictionFile {
    private static final int MAX_BYTES = 32 << 20;
    private static final Pattern WHOLE = Pattern.compile("-?\\d+");
    private static final Pattern GROUPED = Pattern.compile("-?\\d{1,3}([ ,'’_]\\d{3})++");

    private final String name;
    private final Map<Integer, String> terms = new HashMap<>();
    private int sizeColumn;
    private int countColumn = 1;

    /** The header's delimiter, and how many columns it names; 0 without a header. */
    private char delimiter;

    private int columns;

    private PredictionFile(String name) {
        this.name = name;
    }

    public static Map<Integer, String> read(String name) {
        PredictionFile file = new PredictionFile(name);
        List<String> lines = Normalizer.normalize(
                        TextInput.read(name, InputStream.nullInputStream(), MAX_BYTES), Normalizer.Form.NFKC)
                .lines()
                .toList();
        IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).matches("\\s*#(\\s.*|[^,;]*)|```.*|[\\s,;\"|:-]*"))
                .forEach(i -> file.take(i + 1, lines.get(i).replaceFirst("^\\s*\\|| +#\\s.*", "")));
        if (file.terms.isEmpty()) {
            throw new BadInputException(
                    "There are no predictions in " + name + ". Write a size and a count on each line, as in '4 15'.");
        }
        return file.terms;
    }

    /** Spaces part cells only where nothing else does. A comma after "10 1" is part of a number. */
    private char delimiterOf(String line) {
        String bare = line.replaceAll("\"[^\"]*\"", "0");
        return (char)
                (columns > 0 && bare.indexOf(delimiter) >= 0
                        ? delimiter
                        : "\t;|,"
                                .chars()
                                .filter(sign ->
                                        bare.indexOf(sign) >= 0 && !(sign == ',' && bare.matches(" *\\d+ +-?\\d.*")))
                                .findFirst()
                                .orElse(' '));
    }

    /** Without thousands separators, and without a fraction that is zero. */
    private List<String> cellsOf(int line, String text, char sign) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(sign)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(true)
                .setLenientEof(true)
                .get();
        try (CSVParser parser =
                format.parse(new StringReader(sign == ' ' ? text.strip().replaceAll(" +", " ") : text))) {
            return parser.stream()
                    .flatMap(CSVRecord::stream)
                    .map(cell -> cell.strip().toLowerCase(Locale.ROOT).replaceFirst("(?<=\\d)[.,]0{1,2}$", ""))
                    .map(cell -> GROUPED.matcher(cell).matches() ? cell.replaceAll("[^-\\d]", "") : cell)
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException(name + ": Line " + line + " is not well-formed CSV. Check its quotes.", e);
        }
    }

    private void take(int line, String text) {
        char sign = delimiterOf(text);
        List<String> cells = cellsOf(line, text, sign);
        String size = cell(cells, sizeColumn);
        String count = cell(cells, countColumn);
        if (size.matches("-?\\d{1,9}")
                && (count.isEmpty() || WHOLE.matcher(count).matches())) {
            checkNoneIsSplit(line, cells, sign);
            if (!count.isEmpty()
                    && !terms.computeIfAbsent(Integer.valueOf(size), unused -> count)
                            .equals(count)) {
                throw new BadInputException(
                        name + ": Line " + line + " gives a second value for size " + size + ". Keep one.");
            }
        } else if (terms.isEmpty()
                && !size.matches("-?\\d[\\d.e+]*")
                && (columns == 0 || !WHOLE.matcher(count).matches())) {
            takeHeader(cells, sign);
        } else {
            throw new BadInputException(name + ": Line " + line + " has '" + size + "' and '" + count
                    + "', which are not a size and a whole number. Write it like '4 15', with every digit.");
        }
    }

    private static String cell(List<String> cells, int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    /** A delimiter inside a number or a note would put another number in the count's place. */
    private void checkNoneIsSplit(int line, List<String> cells, char sign) {
        boolean surplus = columns == 0 || cells.stream().skip(columns).anyMatch(cell -> !cell.isEmpty());
        boolean grouped = (sign == ',' || sign == ' ')
                && cell(cells, countColumn + 1).matches("\\d{3}")
                && cell(cells, countColumn).length() <= 3;
        if (surplus && (grouped || Math.max(sizeColumn, countColumn) > 1)) {
            throw new BadInputException(
                    name + ": Line " + line + " has more cells than columns, so its count is in doubt."
                            + " Write numbers without separators, and put a cell that holds '" + sign + "' in quotes.");
        }
    }

    /** A title names no column of sizes, and changes nothing. */
    private void takeHeader(List<String> cells, char sign) {
        OptionalInt size = columnOf(cells, "n|size|disks|rings");
        OptionalInt count = columnOf(cells, "moves|value|predicted|count|a\\(n\\)");
        if (size.isPresent()
                && (sign != ' '
                        || cells.size() == 2
                        || (count.isPresent() && Math.max(size.getAsInt(), count.getAsInt()) < 3))) {
            sizeColumn = size.getAsInt();
            countColumn = count.orElse(sizeColumn == 1 ? 0 : sizeColumn + 1);
            delimiter = sign;
            columns = cells.size();
        }
    }

    private static OptionalInt columnOf(List<String> cells, String names) {
        return IntStream.range(0, cells.size())
                .filter(i -> cells.get(i).matches(names))
                .findFirst();
    }
}
