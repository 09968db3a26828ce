package dev.benares.core.grading.text;

import dev.benares.core.moves.BadInputException;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads lines in constant memory: a very long one comes in pieces, each cut after a sign or a space. */
final class Lines {
    private static final Pattern COLOUR = Pattern.compile("\u001B\\[[^a-zA-Z]*[a-zA-Z]");

    private final Reader in;
    private final char[] buffer = new char[1 << 13];
    private int from;
    private int limit;
    private boolean whole = true;
    private long number;

    Lines(Reader in) {
        this.in = in;
    }

    @Nullable
    String next() throws IOException {
        number += whole ? 1 : 0;
        int end = endOfLine();
        // A carriage return is known for what it is only with the character after it.
        for (boolean more = true; more && end >= limit - 1 && limit - from < buffer.length; end = endOfLine()) {
            more = fill();
        }
        if (from == limit) {
            return null;
        }
        whole = end < limit - 1 || limit - from < buffer.length;
        if (!whole) {
            end = cut();
        }
        String line = new String(buffer, from, end - from);
        from = whole
                ? Math.min(limit, end + (end + 1 < limit && buffer[end] == '\r' && buffer[end + 1] == '\n' ? 2 : 1))
                : end;
        if (line.indexOf('\0') >= 0) {
            throw BadInputException.zeroBytes();
        }
        return line.indexOf('\u001B') < 0 ? line : COLOUR.matcher(line).replaceAll("");
    }

    private int cut() {
        int end = limit - 1;
        while (end > limit / 2 && " ,]})".indexOf(buffer[end - 1]) < 0) {
            end--;
        }
        return end;
    }

    private int endOfLine() {
        int end = from;
        while (end < limit && buffer[end] != '\n' && buffer[end] != '\r') {
            end++;
        }
        return end;
    }

    private boolean fill() throws IOException {
        System.arraycopy(buffer, from, buffer, 0, limit - from);
        limit -= from;
        from = 0;
        int read = in.read(buffer, limit, buffer.length - limit);
        limit += Math.max(0, read);
        return read > 0;
    }

    /** Whether the last piece ended its line. */
    boolean isWhole() {
        return whole;
    }

    long number() {
        return number;
    }
}
