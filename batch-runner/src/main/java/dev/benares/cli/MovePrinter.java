package dev.benares.cli;

import dev.benares.report.json.Json;
import dev.benares.core.engine.Notation;
import dev.benares.core.referee.Playback;
import dev.benares.core.moves.Position;

import java.io.PrintWriter;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Prints moves, a line each. There can be billions, so the text of each distinct move is made once. */
final class MovePrinter implements Playback.Sink {
    private final PrintWriter out;
    private final Notation notation;
    private final MoveFormat format;
    private final @Nullable String[] tails = new String[(Position.MAX_PIECES + 1) << Byte.SIZE];
    private boolean empty = true;

    /** The reader has gone, as {@code head} does. */
    static final class OutputClosed extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    MovePrinter(PrintWriter out, Notation notation, MoveFormat format) {
        this.out = out;
        this.notation = notation;
        this.format = format;
    }

    void begin() {
        if (format == MoveFormat.CSV) {
            out.print("step," + String.join(",", notation.columns()) + "\n");
        } else if (format == MoveFormat.JSON) {
            out.print("[\n");
        }
    }

    @Override
    public void accept(BigInteger first, byte[] moves, byte[] pieces) {
        StringBuilder lines = new StringBuilder();
        StringBuilder step = new StringBuilder(first.toString());
        for (int i = 0; i < moves.length; i++) {
            if (format == MoveFormat.JSON || format == MoveFormat.JSONL) {
                lines.append(format == MoveFormat.JSON && !empty ? ",{\"step\":\"" : "{\"step\":\"");
            }
            lines.append(step).append(tail(pieces[i], moves[i]));
            increment(step);
            empty = false;
        }
        out.append(lines);
        if (out.checkError()) {
            throw new OutputClosed();
        }
    }

    void end() {
        if (format == MoveFormat.JSON) {
            out.print("]\n");
        }
    }

    private String tail(int piece, byte move) {
        int index = (piece << Byte.SIZE) | (move & 0xFF);
        String tail = tails[index];
        if (tail == null) {
            tail = switch (format) {
                case TEXT -> ": " + notation.phrase(piece, move) + "\n";
                case CSV -> "," + String.join(",", notation.fields(piece, move)) + "\n";
                case JSON, JSONL ->
                    "\","
                            + Json.text(MoveJson.addTo(new Json(), notation, piece, move))
                                    .substring(1);
            };
            tails[index] = tail;
        }
        return tail;
    }

    /** Counting in decimal digits spares a division of a {@link BigInteger} for every line. */
    private static void increment(StringBuilder digits) {
        int place = digits.length() - 1;
        while (place >= 0 && digits.charAt(place) == '9') {
            digits.setCharAt(place--, '0');
        }
        if (place < 0) {
            digits.insert(0, '1');
        } else {
            digits.setCharAt(place, (char) (digits.charAt(place) + 1));
        }
    }
}
