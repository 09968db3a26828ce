package dev.benares.runner.kind;

import dev.benares.report.csv.CsvWriter;
import dev.benares.report.json.Json;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Prints moves, a line each. There can be billions, so a line's text is made once, and only its step filled in. */
public final class MoveLines {
    /** Stands for the step in a line. No field after the step is a user's text. */
    private static final String STEP = "STEP";

    private final PrintWriter out;
    private final MoveFormat format;
    private final StringBuilder lines = new StringBuilder();
    private boolean empty = true;

    /** The reader has gone, as {@code head} does. */
    public static final class OutputClosed extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** A line, cut where its step goes. */
    public record Line(String head, String tail) {}

    public MoveLines(PrintWriter out, MoveFormat format) {
        this.out = out;
        this.format = format;
    }

    public void begin(List<String> columns) {
        out.print(format == MoveFormat.CSV ? CsvWriter.line(columns) : format == MoveFormat.JSON ? "[\n" : "");
    }

    /** Both functions are given what stands for the step. */
    public Line line(UnaryOperator<String> phrase, Function<String, Map<String, Object>> fields) {
        String text =
                switch (format) {
                    case TEXT -> phrase.apply(STEP) + "\n";
                    case CSV -> CsvWriter.line(fields.apply(STEP).values());
                    case JSON, JSONL -> Json.text(Json.of(fields.apply(STEP)));
                };

        int step = text.lastIndexOf(STEP);
        return new Line(text.substring(0, step), text.substring(step + STEP.length()));
    }

    public void add(Line line, CharSequence step) {
        lines.append(format == MoveFormat.JSON && !empty ? "," : "")
                .append(line.head())
                .append(step)
                .append(line.tail());
        empty = false;
    }

    public void flush() {
        out.append(lines);
        lines.setLength(0);
        if (out.checkError()) {
            throw new OutputClosed();
        }
    }

    public void end() {
        out.print(format == MoveFormat.JSON ? "]\n" : "");
    }
}
