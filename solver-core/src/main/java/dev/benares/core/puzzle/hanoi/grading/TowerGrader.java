package dev.benares.core.puzzle.hanoi.grading;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.grading.Game;
import dev.benares.core.grading.Grade;
import dev.benares.core.grading.Grader;
import dev.benares.core.grading.Origins;
import dev.benares.core.grading.Statement;
import dev.benares.core.grading.Token;
import dev.benares.core.moves.Position;
import dev.benares.core.puzzle.hanoi.HanoiMove;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Grades moves from peg to peg. */
public final class TowerGrader extends Grader {
    private final Puzzle puzzle;
    private final boolean anyPeg;
    private final int pegs;
    private final Origins origins;
    private final DiskNumbering[] numberings;
    private final WrittenMove move = new WrittenMove();
    private boolean hasRoles;

    public TowerGrader(Puzzle puzzle, boolean anyPeg, @Nullable Integer pegsFrom) {
        this.puzzle = puzzle;
        this.anyPeg = anyPeg;
        this.pegs = puzzle.spec().pegs();
        this.origins = new Origins(puzzle, pegs, "Pegs", "--pegs-from", pegsFrom);
        this.numberings = new DiskNumbering[] {
            new DiskNumbering(puzzle.spec().size()),
            new DiskNumbering(puzzle.spec().size())
        };
    }

    @Override
    protected boolean play(Statement statement) {
        if (!move.read(statement)) {
            return false;
        }
        beginMove();
        Token kind = statement.token(move.from);
        long from = statement.value(move.from);
        long to = statement.value(move.to);
        if (kind == Token.NUMBER) {
            origins.saw(from);
            origins.saw(to);
            play(0, from, to, statement);
            play(1, from - 1, to - 1, statement);
            return true;
        } else if (kind == Token.LETTERS) {
            from /= Position.MAX_PLACES;
            to %= Position.MAX_PLACES;
        } else if (kind == Token.ROLE) {
            hasRoles = true;
            from = Math.floorMod(from, pegs);
            to = Math.floorMod(to, pegs);
        }
        play(0, from, to, statement);
        play(1, from, to, statement);
        return true;
    }

    private void play(int origin, long from, long to, Statement statement) {
        Game game = origins.game(origin);
        if (game.isOver()) {
            return;
        }
        long stray = from < 0 || from >= pegs ? from : to;
        if (stray < 0 || stray >= pegs) {
            boolean numbered = statement.token(move.from) == Token.NUMBER;
            game.object(
                    statement.line(),
                    "there is no peg "
                            + (numbered ? Long.toString(stray + origin) : Character.toString('A' + (int) stray)));
            return;
        }
        int disk = game.play(HanoiMove.of((int) from, (int) to), statement.line());
        if (disk > 0 && move.disk >= 0) {
            numberings[origin].saw(
                    statement.value(move.disk), move.diskIsUnlabelled, disk, game.played(), statement.line());
        }
    }

    @Override
    protected boolean resemblesMove(Statement statement) {
        return statement.has(Token.FROM) || statement.has(Token.TO) || statement.has(Token.LEFT_ARROW);
    }

    @Override
    protected Grade finish() {
        DiskNumbering numbering = numberings[origins.best()];
        String byName = hasRoles ? "Pegs are named by their role." : "Pegs are letters.";
        Game game = origins.game(origins.best());
        List<String> notes = new ArrayList<>();
        if (game.played() > 0 || game.isOver()) {
            notes.add(origins.note()
                    .map(note -> note.replaceFirst("\\.", ", so " + origins.best() + " is A."))
                    .orElse(byName));
        }
        numbering.note().ifPresent(notes::add);
        Grade.Illegal wrongDisk = numbering.firstMiss();
        return wrongDisk == null
                ? game.grade(this::isGoal, notes)
                : new Grade(wrongDisk.step() - 1, puzzle.formula().moves(), false, wrongDisk, notes);
    }

    private boolean isGoal(Position position) {
        return position.equals(puzzle.goal())
                || (anyPeg
                        && IntStream.range(1, pegs)
                                .anyMatch(peg -> position.equals(Position.allAt(peg, position.pieces()))));
    }

    @Override
    protected String advice() {
        return "Write each move like 'A -> C', '1 3' or 'Move disk 1 from A to C'.";
    }
}
