package dev.benares.core.grading.text;

import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads lines in constant memory: a very long one comes in pieces, each cut after a sign or a space. */
final class Lines {
    private static final Pattern COLOUR = Pattern.compile("\u001B\\[[^a-zA-Z]*[a-zA-Z]");
    private static final int PIECE = 1 << 13;

    private final Reader in;
    private final char[] buffer = new char[PIECE];
    private int at;
    private int limit;
    private char previous;
    private boolean whole = true;
    private long number;

    Lines(Reader in) {
        this.in = in;
    }

    @Nullable
    String next() throws IOException {
        number += whole ? 1 : 0;
        whole = false;
        StringBuilder line = new StringBuilder();
        while (!whole && (line.length() < PIECE || (line.length() < 2 * PIECE && " ,]})".indexOf(previous) < 0))) {
            if (at == limit) {
                at = 0;
                limit = Math.max(0, in.read(buffer));
                if (limit == 0) {
                    break;
                }
            }
            char next = buffer[at++];
            whole = next == '\r' || (next == '\n' && previous != '\r');
            if (next != '\r' && next != '\n') {
                line.append(next);
            }
            previous = next;
        }
        return line.isEmpty() && !whole ? null : COLOUR.matcher(line).replaceAll("");
    }

    /** Whether the last piece ended its line. */
    boolean isWhole() {
        return whole;
    }

    long number() {
        return number;
    }
}
