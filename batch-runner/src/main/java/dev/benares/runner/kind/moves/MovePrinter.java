package dev.benares.runner.kind.moves;

import dev.benares.core.engine.Notation;
import dev.benares.core.moves.Position;
import dev.benares.core.referee.Playback;
import dev.benares.report.json.MoveJson;
import dev.benares.runner.kind.MoveLines;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Prints the moves of a tower or of rings. */
final class MovePrinter implements Playback.Sink {
    private final MoveLines lines;
    private final Notation notation;
    private final MoveLines.@Nullable Line[] known = new MoveLines.Line[(Position.MAX_PIECES + 1) << Byte.SIZE];

    MovePrinter(MoveLines lines, Notation notation) {
        this.lines = lines;
        this.notation = notation;
    }

    @Override
    public void accept(BigInteger first, byte[] moves, byte[] pieces) {
        StringBuilder step = new StringBuilder(first.toString());
        for (int i = 0; i < moves.length; i++) {
            lines.add(lineOf(pieces[i], moves[i]), step);
            increment(step);
        }
        lines.flush();
    }

    private MoveLines.Line lineOf(int piece, byte move) {
        int index = (piece << Byte.SIZE) | (move & 0xFF);
        MoveLines.Line line = known[index];
        if (line == null) {
            line = lines.line(
                    step -> step + ": " + notation.phrase(piece, move),
                    step -> MoveJson.fields(step, notation, piece, move));
            known[index] = line;
        }
        return line;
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
