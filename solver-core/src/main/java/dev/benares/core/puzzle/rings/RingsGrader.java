package dev.benares.core.puzzle.rings;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.grading.Game;
import dev.benares.core.grading.Grade;
import dev.benares.core.grading.Grader;
import dev.benares.core.grading.Origins;
import dev.benares.core.grading.Statement;
import dev.benares.core.grading.Token;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Grades moves of rings: "ring 2 off", "1+2 on", a table's row, or bare numbers, each a ring that changes sides. */
final class RingsGrader extends Grader {
    private final Puzzle puzzle;
    private final int rings;
    private final Origins origins;

    private boolean worded;
    private boolean bare;

    /** A lone number at the top is a move only if bare numbers follow it; else it was a title. */
    private @Nullable Runnable heldBack;

    RingsGrader(Puzzle puzzle, @Nullable Integer ringsFrom) {
        this.puzzle = puzzle;
        this.rings = puzzle.spec().size();
        this.origins = new Origins(puzzle, rings, "Rings", "--rings-from", ringsFrom);
    }

    @Override
    protected boolean play(Statement statement) {
        if (statement.hasOnly(Token.NUMBER)) {
            return !worded && playBare(statement);
        }
        int ring = lastNumberThatIsNoStep(statement);
        long numbers = IntStream.range(0, statement.size())
                .filter(i -> statement.token(i) == Token.NUMBER)
                .count();
        boolean pair = ring >= 2 && statement.token(ring - 1) == Token.AND && statement.token(ring - 2) == Token.NUMBER;
        if (ring < 0
                || numbers > (pair ? 3 : 2)
                || pair != statement.has(Token.AND)
                || !hasOnlyWordsOfRings(statement)) {
            return false;
        }
        worded = true;
        heldBack = null;
        Token action = statement.has(Token.ON) ? Token.ON : statement.has(Token.OFF) ? Token.OFF : Token.ACTION;
        play(statement.value(pair ? ring - 2 : ring), statement.value(ring), action, statement.line());
        return true;
    }

    /** Its index, or -1. */
    private static int lastNumberThatIsNoStep(Statement statement) {
        for (int i = statement.size() - 1; i >= 0; i--) {
            boolean step = i > 0 && statement.token(i - 1) == Token.STEP;
            if (statement.token(i) == Token.NUMBER && !step) {
                return i;
            }
        }
        return -1;
    }

    private static boolean hasOnlyWordsOfRings(Statement statement) {
        boolean pegs = statement.has(Token.LETTER)
                || statement.has(Token.LETTERS)
                || statement.has(Token.ROLE)
                || statement.has(Token.LEFT_ARROW);
        return !pegs && !(statement.has(Token.ON) && statement.has(Token.OFF));
    }

    private boolean playBare(Statement statement) {
        for (int i = 0; i < statement.size(); i++) {
            long ring = statement.value(i);
            long line = statement.line();
            if (bare) {
                playHeldBack();
                play(ring, ring, Token.ACTION, line);
            } else {
                bare = true;
                heldBack = () -> play(ring, ring, Token.ACTION, line);
            }
        }
        return true;
    }

    private void playHeldBack() {
        if (heldBack != null) {
            heldBack.run();
            heldBack = null;
        }
    }

    /** {@code one} and {@code other} differ for the pair. The action is {@link Token#ACTION} where none is given. */
    private void play(long one, long other, Token action, long line) {
        beginMove();
        origins.saw(one);
        origins.saw(other);
        for (int origin = 0; origin <= 1; origin++) {
            Game game = origins.game(origin);
            long ring = Math.max(one, other) + 1 - origin;
            if (ring < 1 || ring > rings) {
                game.object(line, "there is no ring " + Math.max(one, other));
            } else if (one != other && (ring != 2 || Math.min(one, other) != origin)) {
                game.object(line, "only the first two rings can move as one");
            } else {
                boolean on = action == Token.ACTION ? game.isAt((int) ring, 0) : action == Token.ON;
                game.play(RingMove.of(one == other ? (int) ring : 0, on), line);
            }
        }
    }

    @Override
    protected boolean resemblesMove(Statement statement) {
        return statement.has(Token.ON) || statement.has(Token.OFF);
    }

    @Override
    protected Grade finish() {
        playHeldBack();
        return origins.game(origins.best())
                .grade(puzzle.goal()::equals, origins.note().stream().toList());
    }

    @Override
    protected String advice() {
        return "Write each move like 'ring 2 off', '1+2 on', or just the ring's number.";
    }
}
