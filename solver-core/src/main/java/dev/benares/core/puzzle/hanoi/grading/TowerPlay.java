package dev.benares.core.puzzle.hanoi.grading;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.grading.Goal;
import dev.benares.core.grading.Grade;
import dev.benares.core.grading.Move;
import dev.benares.core.grading.Origins;
import dev.benares.core.grading.PieceGame;
import dev.benares.core.grading.Play;
import dev.benares.core.grading.text.Statement;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.hanoi.HanoiMove;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays moves from peg to peg. */
final class TowerPlay implements Play {
    private final Puzzle puzzle;
    private final int pegs;
    private final int disks;
    private final PegNames names;
    private final Origins origins;
    private final DiskNumbering[] numberings;
    private @Nullable BadInputException unreadable;
    private @Nullable Move first;

    TowerPlay(Goal goal, PegNames names, @Nullable Integer pegsFrom) {
        this.puzzle = goal.puzzle();
        this.pegs = puzzle.spec().pegs();
        this.disks = puzzle.spec().size();
        this.names = names;
        this.origins = new Origins(goal, pegs, "Pegs", "--pegs-from", pegsFrom);
        this.numberings = new DiskNumbering[] {new DiskNumbering(disks), new DiskNumbering(disks)};
    }

    @Override
    public void play(Move move) {
        first = requireNonNullElse(first, move);
        for (String place : move.from().isEmpty() ? List.of(move.to()) : List.of(move.from(), move.to())) {
            if (!names.isName(place)) {
                origins.saw(Statement.number(place));
            } else if (!place.startsWith(TowerForm.ON_DISK)
                    && names.peg(place) < 0
                    && unreadable == null
                    && !game().isOver()) {
                unreadable = names.unknown(move);
            }
        }
        for (int origin = 0; origin <= 1 && unreadable == null; origin++) {
            play(move, origin, origins.game(origin));
        }
    }

    private void play(Move move, int origin, PieceGame game) {
        // A move with no "from" leaves the peg that its disk is on.
        long from = peg(move.from().isEmpty() ? TowerForm.ON_DISK + move.piece() : move.from(), origin, game);
        long to = peg(move.to(), origin, game);
        if (Math.min(from, to) < 0 || Math.max(from, to) >= pegs) {
            String stray = from < 0 || from >= pegs ? move.from() : move.to();
            String thing = stray.startsWith(TowerForm.ON_DISK)
                    ? "disk " + stray.substring(1)
                    : "peg " + stray.toUpperCase(Locale.ROOT);
            game.object(move.line(), "there is no " + thing);
        } else if (isPlanStep(move) && game.piecesAt((int) from) != 0) {
            long source = game.piecesAt((int) from);
            if (!isTop(move.from(), source & (source - 1)) || !isTop(move.to(), game.piecesAt((int) to))) {
                game.object(
                        move.line(), "it must name what lies right under the disk, and what is on top where it goes");
            }
        }
        int disk = game.isOver() ? -1 : game.play(HanoiMove.of((int) from, (int) to), move.line());
        if (disk > 0 && !move.piece().isEmpty()) {
            numberings[origin].saw(move, disk, game);
        }
    }

    private boolean isPlanStep(Move move) {
        return move.from().startsWith(TowerForm.ON_DISK)
                || move.to().startsWith(TowerForm.ON_DISK)
                || (first != null && first.from().startsWith(TowerForm.ON_DISK));
    }

    private boolean isTop(String place, long pieces) {
        return Long.lowestOneBit(pieces) == (place.startsWith(TowerForm.ON_DISK) ? diskBit(place) : 0);
    }

    /** The first disk to leave a whole tower is its smallest, which shows how a plan numbers them. */
    private long diskBit(String place) {
        long smallest = puzzle.spec().start() == null
                ? Statement.number(requireNonNull(first).piece().isEmpty() ? "1" : first.piece())
                : 1;
        long named = Statement.number(place.substring(1));
        long rank = smallest <= 1 ? named - smallest : smallest >= disks - 1 ? smallest - named : named - 1;
        return rank >= 0 && rank < disks ? 1L << rank : 0;
    }

    private long peg(String place, int origin, PieceGame game) {
        if (place.startsWith(TowerForm.ON_DISK)) {
            return IntStream.range(0, pegs)
                    .filter(peg -> (game.piecesAt(peg) & diskBit(place)) != 0)
                    .findFirst()
                    .orElse(-1);
        }
        return names.isName(place) ? names.peg(place) : Statement.number(place) - origin;
    }

    @Override
    public PieceGame game() {
        return origins.game(origins.best());
    }

    @Override
    public boolean sumsUp(Move move) {
        List<String> tower = IntStream.range(0, disks)
                .mapToObj(i -> Integer.toString(disks - i))
                .toList();
        return move.statement().tokens().equals(tower)
                || (!move.template().recurs()
                        && move.piece().isEmpty()
                        && !move.template().words().isEmpty()
                        && peg(move.from(), origins.best(), game()) == 0
                        && peg(move.to(), origins.best(), game()) == pegs - 1);
    }

    @Override
    public Grade grade() {
        if (unreadable != null) {
            throw unreadable;
        }
        DiskNumbering numbering = numberings[origins.best()];
        DiskNumbering.Miss miss = numbering.firstMiss();
        if (miss != null
                && numbering.isUnsure()
                && !miss.move().template().words().isEmpty()) {
            throw new BadInputException(miss.move().statement().describe() + " leaves open whether "
                    + miss.move().piece()
                    + " is a disk, and the grade depends on it. Write it like 'Move disk 1 from A to C'.");
        }
        List<String> notes = new ArrayList<>();
        if (first != null) {
            notes.add(origins.note()
                    .map(note -> note.replaceFirst("\\.", ", so " + origins.best() + " is A."))
                    .orElse(names.note()));
        }
        numbering.note().ifPresent(notes::add);
        if (miss == null) {
            wrongPeg().ifPresent(notes::add);
        }
        return (miss == null ? game() : miss.game()).grade(notes);
    }

    private Optional<String> wrongPeg() {
        boolean usual = !puzzle.spec().hasOwnPositions() && puzzle.spec().rule().equals("classic");
        boolean unsolved = !game().isOver() && !game().isAtGoal();
        return IntStream.range(1, pegs - 1)
                .filter(peg -> usual && unsolved && Long.bitCount(game().piecesAt(peg)) == disks)
                .mapToObj(peg -> "The tower is whole on " + (char) ('A' + peg) + "; --goal any accepts that.")
                .findFirst();
    }
}
