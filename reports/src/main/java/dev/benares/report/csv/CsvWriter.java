package dev.benares.report.csv;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** Writes RFC 4180 rows in which users' text stays text, whatever program opens them. */
public final class CsvWriter {
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@＝＋－＠].*", Pattern.DOTALL);

    /** Text that a spreadsheet would turn into a number or a date. None of it can end a quoted string. */
    private static final Pattern NUMBER_LIKE = Pattern.compile("(?=.*\\d)[\\d\\s.,:/%eE+-]+");

    /** A spreadsheet rounds a number of more digits than this. */
    private static final int SPREADSHEET_DIGITS = 15;

    private final CSVPrinter printer;
    private final boolean forSpreadsheet;

    /**
     * Writes the header.
     *
     * @param forSpreadsheet adds a byte order mark, without which Excel misreads accents, and guards long numbers
     */
    public CsvWriter(Appendable out, boolean forSpreadsheet, List<String> header) throws IOException {
        out.append(forSpreadsheet ? "\uFEFF" : "");
        this.printer = new CSVPrinter(out, CSVFormat.RFC4180);
        this.forSpreadsheet = forSpreadsheet;
        printer.printRecord(header);
    }

    public static String text(List<String> header, Stream<@Nullable Object[]> rows) {
        StringBuilder text = new StringBuilder();
        try {
            CsvWriter writer = new CsvWriter(text, false, header);
            for (@Nullable Object[] row : rows.toList()) {
                writer.row(row);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** One row for a pipe, whose tools expect no carriage returns. */
    public static String line(Collection<?> values) {
        return CSVFormat.RFC4180.format(
                        values.stream().map(value -> cell(value, false)).toArray()) + "\n";
    }

    /** A null is an empty cell. */
    public void row(@Nullable Object... values) throws IOException {
        for (Object value : values) {
            printer.print(value == null ? null : cell(value, forSpreadsheet));
        }
        printer.println();
    }

    private static String cell(Object value, boolean forSpreadsheet) {
        String text = value instanceof Number ? new BigDecimal(value.toString()).toPlainString() : value.toString();
        if (value instanceof Number) {
            return forSpreadsheet && value instanceof BigInteger && text.length() > SPREADSHEET_DIGITS
                    ? literal(text)
                    : text;
        } else if (FORMULA.matcher(text).matches()) {
            return "'" + text;
        }
        return forSpreadsheet && NUMBER_LIKE.matcher(text).matches() ? literal(text) : text;
    }

    /** The one way to tell Excel and LibreOffice alike that digits in a CSV file are text. */
    private static String literal(String text) {
        return "=\"" + text + "\"";
    }
}
