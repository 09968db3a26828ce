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
import dev.benares.core.grading.Positions;
import dev.benares.core.grading.text.Statement;
import dev.benares.core.grading.text.Template;
import dev.benares.core.moves.BadInputException;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Grades moves of rings: "ring 2 off", "1+2 on", a table's row, or bare numbers, each a ring that changes sides. */
public final class RingsGrader extends Grader {
    private static final Set<String> ON = Set.of("on", "up", "u", "U");
    private static final Set<String> OFF = Set.of("off", "down", "d", "D", "remove", "removed");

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
    protected String usualPattern() {
        return "ring {ring} {action}";
    }

    /** A digit for each ring, with ring 1 first or last. */
    @Override
    protected List<Positions> positions() {
        return Stream.of(false, true)
                .filter(any -> rings > 1)
                .map(reversed -> new Positions(
                        Pattern.compile("\\b[01]{" + rings + "}\\b|(?<=[\\[({])[01](?:, ?[01]){" + (rings - 1)
                                + "}(?=[\\])}])"),
                        text -> (reversed ? new StringBuilder(text).reverse() : text)
                                .chars()
                                .filter(Character::isDigit)
                                .mapToObj(digit -> digit - '0')
                                .toList(),
                        text -> List.of(),
                        goal.start(),
                        (from, to, moved) -> moved.size() > 1 && !moved.equals(List.of(0, 1))
                                ? null
                                : "ring " + (moved.size() > 1 ? "1+2" : moved.get(0) + 1)
                                        + (to.get(moved.get(0)) == RingMove.ON ? " on" : " off")))
                .toList();
    }

    /** Plays the moves with rings counted from 0, from 1, and from the other end. */
    private final class RingsPlay implements Play {
        private final Origins origins = new Origins(goal, rings, "Rings", "--rings-from", ringsFrom);
        private final PieceGame fromTheOtherEnd = new PieceGame(goal);

        @Override
        public void play(Move move) {
            long one = Statement.number(move.piece());
            long other = move.from().isEmpty() ? one : Statement.number(move.from());
            origins.saw(one);
            origins.saw(other);
            play(move, one + 1, other + 1, origins.game(0));
            play(move, one, other, origins.game(1));
            play(move, rings + 1 - one, rings + 1 - other, fromTheOtherEnd);
        }

        private void play(Move move, long one, long other, PieceGame game) {
            long ring = Math.max(one, other);
            if (ring < 1 || ring > rings) {
                game.object(move.line(), "there is no ring " + (one < other ? move.from() : move.piece()));
            } else if (one != other && (ring != 2 || Math.min(one, other) != 1)) {
                game.object(move.line(), "only the first two rings can move as one");
            } else {
                boolean on = move.to().isEmpty()
                        ? ((game.piecesAt(RingMove.OFF) >>> (ring - 1)) & 1) != 0
                        : ON.contains(move.to()) || move.to().equals("1");
                game.play(RingMove.of(one == other ? (int) ring : 0, on), move.line());
            }
        }

        @Override
        public Game game() {
            return origins.game(origins.best());
        }

        @Override
        public Grade grade() {
            if (ringsFrom == null && !game().isSolved() && fromTheOtherEnd.isSolved()) {
                throw new BadInputException(
                        "The moves solve only if rings count from the other end. Make the ring that is always free the first.");
            }
            return game().grade(origins.note().stream().toList());
        }
    }
}
