package dev.benares.runner.cli.input;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.BadInputException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads sizes and their counts: an OEIS b-file, or CSV. A header says which columns they are; else they are the first two. */
final class PredictionFile {
    private static final int MAX_BYTES = 32 << 20;
    private static final Pattern CELL = Pattern.compile("\\G *+(?:\"([^\"]*)\"|([^,;\\s]*)) *+(?:[,;\\t]|(?<= )|$)");
    private static final Pattern WHOLE = Pattern.compile("-?\\d{1,60}");

    private final String name;
    private final Map<Integer, String> terms = new HashMap<>();
    private int sizeColumn;
    private int countColumn = 1;

    private PredictionFile(String name) {
        this.name = name;
    }

    static Map<Integer, String> read(String name) {
        PredictionFile file = new PredictionFile(name);
        List<String> lines = Normalizer.normalize(
                        TextInput.read(name, InputStream.nullInputStream(), MAX_BYTES), Normalizer.Form.NFKC)
                .lines()
                .toList();
        IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).matches("\\s*#(\\s.*|[^,;]*)|```.*|[\\s,;\"]*"))
                .forEach(i -> file.take(i + 1, cellsOf(lines.get(i))));
        if (file.terms.isEmpty()) {
            throw new BadInputException(
                    "There are no predictions in " + name + ". Write a size and a count on each line, as in '4 15'.");
        }
        return file.terms;
    }

    /** Without thousands separators, and without a fraction that is zero. */
    private static List<String> cellsOf(String line) {
        return CELL.matcher(line.strip())
                .results()
                .map(cell -> requireNonNullElse(cell.group(1), cell.group(2))
                        .strip()
                        .toLowerCase(Locale.ROOT)
                        .replaceFirst("[.,]0{1,2}$", "")
                        .replaceAll("(?<=\\d),(?=\\d{3}\\b)", ""))
                .toList();
    }

    private void take(int line, List<String> cells) {
        String size = sizeColumn < cells.size() ? cells.get(sizeColumn) : "";
        String count = countColumn < cells.size() ? cells.get(countColumn) : "";
        if (size.matches("-?\\d{1,9}")
                && (count.isEmpty() || WHOLE.matcher(count).matches())) {
            if (!count.isEmpty()
                    && !terms.computeIfAbsent(Integer.valueOf(size), unused -> count)
                            .equals(count)) {
                throw new BadInputException(
                        name + ": Line " + line + " gives a second value for size " + size + ". Keep one.");
            }
        } else if (terms.isEmpty()
                && !size.matches("-?\\d[\\d.e+]*")
                && !WHOLE.matcher(count).matches()) {
            takeHeader(cells);
        } else {
            throw new BadInputException(name + ": Line " + line + " has '" + size + "' and '" + count
                    + "', which are not a size and a whole number. Write it like '4 15', with every digit.");
        }
    }

    /** A title has neither name, and changes nothing. */
    private void takeHeader(List<String> cells) {
        OptionalInt size = columnOf(cells, "n|size|disks|rings");
        if (size.isPresent()) {
            sizeColumn = size.getAsInt();
            countColumn = columnOf(cells, "moves|value|predicted|count|a\\(n\\)")
                    .orElse(sizeColumn == 1 ? 0 : sizeColumn + 1);
        }
    }

    private static OptionalInt columnOf(List<String> cells, String names) {
        return IntStream.range(0, cells.size())
                .filter(i -> cells.get(i).matches(names))
                .findFirst();
    }
}
