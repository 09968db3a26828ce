package dev.benares.report.html;

import dev.benares.core.engine.Notation;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.Checksum;
import dev.benares.core.moves.Position;
import dev.benares.core.referee.Legality;
import dev.benares.core.referee.Referee;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunDetail;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** All the moves of a run that is short enough to play. A report keeps thousands, so each move is two bytes until it is drawn. */
public final class ShortSolution {
    private final Legality legality;
    private final Notation notation;
    private final Position start;
    private final BigInteger first;
    private final byte[] codes;
    private final byte[] pieces;

    private ShortSolution(RunDetail detail) {
        this.legality = detail.puzzle().legality();
        this.notation = detail.puzzle().notation();
        this.start = detail.done().start();
        this.first = detail.run().plan().first();
        this.codes = new byte[detail.moves().size()];
        this.pieces = new byte[codes.length];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = detail.moves().get(i).code();
            pieces[i] = (byte) detail.moves().get(i).piece();
        }
    }

    /** Equal for runs that made the same moves. */
    public record Key(PuzzleSpec puzzle, BigInteger moves, Checksum checksum) {
        public static Key of(Run run) {
            return new Key(run.plan().puzzle(), run.measured(), run.checksum());
        }
    }

    /** Empty unless every move is at hand. */
    public static Optional<ShortSolution> of(RunDetail detail) {
        return !detail.moves().isEmpty()
                        && detail.run()
                                .measured()
                                .equals(BigInteger.valueOf(detail.moves().size()))
                ? Optional.of(new ShortSolution(detail))
                : Optional.empty();
    }

    public Film film() {
        Referee referee = new Referee(legality);
        referee.begin(start, first);
        List<Position> positions = new ArrayList<>(List.of(referee.position()));
        List<String> moves = new ArrayList<>();
        for (int i = 0; i < codes.length; i++) {
            referee.play(codes, i, i + 1);
            positions.add(referee.position());
            moves.add(notation.phrase(pieces[i], codes[i]));
        }
        return Film.of(first, moves, step -> notation.drawing(positions.get(step)));
    }
}
