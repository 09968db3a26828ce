package dev.benares.report.text;

import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Breaks long lines at spaces, and so never within a number. */
public final class Wrapping {
    /** A line's indent, or a short label and the gap after it, which the line's next parts keep. */
    private static final Pattern MARGIN = Pattern.compile("\\S.{0,20}? {2,}(?=\\S)| +|");

    private Wrapping() {}

    public static String of(String text, int width) {
        return text.lines().map(line -> wrap(line, width) + "\n").collect(Collectors.joining());
    }

    private static String wrap(String line, int width) {
        if (line.length() <= width) {
            return line;
        }
        int margin = MARGIN.matcher(line).results().findFirst().orElseThrow().end();
        StringBuilder wrapped = new StringBuilder(line.substring(0, margin));
        int used = margin;
        String gap = "";
        for (String word : line.substring(margin).split(" ", -1)) {
            if (used + gap.length() + word.length() > width && used > 0) {
                used = Math.max(0, Math.min(Math.max(margin, 2), width - word.length()));
                wrapped.append('\n').append(" ".repeat(used));
                gap = "";
            }
            wrapped.append(gap).append(word);
            used += gap.length() + word.length();
            gap = " ";
        }
        return wrapped.toString();
    }
}
