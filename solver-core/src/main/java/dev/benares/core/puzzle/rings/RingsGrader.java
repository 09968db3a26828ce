package dev.benares.core.puzzle.rings;

import dev.benares.core.grading.Game;
import dev.benares.core.grading.Goal;
import dev.benares.core.grading.Grade;
import dev.benares.core.grading.Grader;
import dev.benares.core.grading.ListForm;
import dev.benares.core.grading.Move;
import dev.benares.core.grading.Origins;
import dev.benares.core.grading.PieceGame;
import dev.benares.core.grading.Play;
import dev.benares.core.grading.text.Statement;
import dev.benares.core.grading.text.Template;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Grades moves of rings: "ring 2 off", "1+2 on", a table's row, or bare numbers, each a ring that changes sides. */
public final class RingsGrader extends Grader {
    private static final Set<String> ON = Set.of("on", "up");
    private static final Set<String> OFF = Set.of("off", "down", "remove", "removed");

    private final Goal goal;
    private final int rings;
    private final @Nullable Integer ringsFrom;

    /** {@code ringsFrom} is the number of the first ring, or null to find it out. */
    public RingsGrader(Goal goal, @Nullable Integer ringsFrom) {
        this.goal = goal;
        this.rings = goal.puzzle().spec().size();
        this.ringsFrom = ringsFrom;
    }

    @Override
    protected boolean isName(String word) {
        return ON.contains(word) || OFF.contains(word);
    }

    @Override
    protected Move.@Nullable Form formOf(Template template) {
        ListForm form = ListForm.of(template);
        return form == null || (form.piece() < 0 && form.mark() == Move.Mark.MARKED) ? null : form;
    }

    @Override
    protected Play play(List<Move> moves) {
        return new RingsPlay();
    }

    @Override
    protected long fewest() {
        return goal.fewest();
    }

    @Override
    protected String advice() {
        return "Write each move like 'ring 2 off', '1+2 on', or just the ring's number.";
    }

    /** Plays the moves with rings counted from 0, and from 1. */
    private final class RingsPlay implements Play {
        private final Origins origins = new Origins(goal, rings, "Rings", "--rings-from", ringsFrom);

        @Override
        public void play(Move move) {
            long one = Statement.number(move.piece());
            long other = move.from().isEmpty() ? one : Statement.number(move.from());
            origins.saw(one);
            origins.saw(other);
            for (int origin = 0; origin <= 1; origin++) {
                PieceGame game = origins.game(origin);
                long ring = Math.max(one, other) + 1 - origin;
                if (ring < 1 || ring > rings) {
                    game.object(move.line(), "there is no ring " + Math.max(one, other));
                } else if (one != other && (ring != 2 || Math.min(one, other) != origin)) {
                    game.object(move.line(), "only the first two rings can move as one");
                } else {
                    boolean on = move.to().isEmpty()
                            ? ((game.piecesAt(RingMove.OFF) >>> (ring - 1)) & 1) != 0
                            : ON.contains(move.to());
                    game.play(RingMove.of(one == other ? (int) ring : 0, on), move.line());
                }
            }
        }

        @Override
        public Game game() {
            return origins.game(origins.best());
        }

        @Override
        public Grade grade() {
            return game().grade(origins.note().stream().toList());
        }
    }
}
