package dev.benares.core.puzzle.slide.grading;

import static java.util.Objects.requireNonNull;

import dev.benares.core.grading.Game;
import dev.benares.core.grading.Grade;
import dev.benares.core.grading.Grader;
import dev.benares.core.grading.ListForm;
import dev.benares.core.grading.Move;
import dev.benares.core.grading.Play;
import dev.benares.core.grading.Positions;
import dev.benares.core.grading.text.Labels;
import dev.benares.core.grading.text.Statement;
import dev.benares.core.grading.text.Template;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.BoardText;
import dev.benares.core.puzzle.slide.Box;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Grades sliding solutions, written as the tiles that slide or as directions. */
public final class SlideGrader extends Grader {
    /** In the order of {@link Box}'s ways. */
    private static final List<String> WAYS = List.of("up", "down", "left", "right");

    private static final Pattern PACKED = Pattern.compile("\\b[UDLR]{2,}\\b|^\\W*[udlr]{2,}\\W*$");
    private static final Pattern CELL = Pattern.compile("(?:(?<!\\d)\\d++(?!:)|_++|(?<![^\\s|])[.xX*](?![^\\s|]))");
    private static final int MOST_DRAWN = 100;

    private final BoardTask task;
    private final @Nullable Directions given;
    private final Function<Board, @Nullable Long> distance;

    /** Whose way a direction gives. */
    public enum Directions {
        BLANK,
        TILE
    }

    /** {@code distance} gives a board's fewest moves to the task's goal, or null if they are not quick to find. */
    public SlideGrader(BoardTask task, @Nullable Directions given, Function<Board, @Nullable Long> distance) {
        this.task = task;
        this.given = given;
        this.distance = distance;
    }

    private static int wayOf(String word) {
        return word.length() == 1 ? "udlr".indexOf(Character.toLowerCase(word.charAt(0))) : WAYS.indexOf(word);
    }

    @Override
    protected String prepared(String line) {
        String spelled = line.chars().anyMatch(Character::isLetterOrDigit) && !line.matches("\\W*\\d+\\W*[↑↓←→]\\W*")
                ? line.replaceAll("[-=]*[>→]", " ")
                : line.replace("↑", " U ")
                        .replace("↓", " D ")
                        .replace("←", " L ")
                        .replace("→", " R ");
        return PACKED.matcher(spelled)
                .replaceAll(word -> Matcher.quoteReplacement(word.group().replace("", " ")));
    }

    @Override
    protected boolean isName(String word) {
        return wayOf(word) >= 0;
    }

    @Override
    protected Move.@Nullable Form formOf(Template template) {
        ListForm form = ListForm.of(template);
        if (form == null || template.has(Labels.FROM)) {
            return null;
        }
        // Rows of numbers that have a blank among them are a board.
        boolean rows = form.mark() == Move.Mark.BARE && form.piece() < 0 && template.size() > 1;
        return rows && template.share(row -> row.contains("0")) > 0 ? null : form;
    }

    @Override
    protected Play play(List<Move> moves) {
        return new SlidePlay();
    }

    @Override
    protected long fewest() {
        return task.published() != null ? task.published() : task.isSolvable() ? task.lowerBound() : 2;
    }

    @Override
    protected String usualPattern() {
        return "tile {tile} {direction}";
    }

    /** Every tile and the blank, in reading order, with only signs between. */
    @Override
    protected List<Positions> positions() {
        int cells = task.board().box().cells();
        if (cells > MOST_DRAWN) {
            return List.of();
        }
        // A number that ends its line is a move or a step, and not the first cell.
        String shape =
                "(?!\\d++ *\\R)" + CELL + "(?:[-+\\s,|/\\[\\](){}\\u2500-\\u257F]*+" + CELL + "){" + (cells - 1) + "}";
        return List.of(new Positions(
                Pattern.compile(shape),
                text -> places(CELL.matcher(text).results().mapToInt(tile -> BoardText.tile(tile.group()))),
                text -> List.of(),
                requireNonNull(places(Arrays.stream(task.board().tiles()))),
                (from, to, tiles) -> tiles.size() == 2 && tiles.get(0) == 0 ? "tile " + tiles.get(1) : null));
    }

    private static @Nullable List<Integer> places(IntStream cells) {
        List<Integer> tiles = cells.boxed().toList();
        List<Integer> places =
                IntStream.range(0, tiles.size()).mapToObj(tiles::indexOf).toList();
        return places.contains(-1) ? null : places;
    }

    /** Plays directions as the blank's, and as the tiles'. */
    private final class SlidePlay implements Play {
        private final SlideGame blanks = new SlideGame(task, distance);
        private final SlideGame tiles = new SlideGame(task, distance);
        private @Nullable Move firstDirection;
        private @Nullable Move pair;
        private boolean namesTiles;

        @Override
        public void play(Move move) {
            long tile = move.piece().isEmpty() ? -1 : Statement.number(move.piece());
            int way = move.to().isEmpty() ? -1 : wayOf(move.to());
            firstDirection = firstDirection == null && way >= 0 ? move : firstDirection;
            pair = move.from().isEmpty() || game().isOver() ? pair : move;
            namesTiles |= tile > 0;
            blanks.play(tile, way, move.line());
            tiles.play(tile, way < 0 ? -1 : Box.back(way), move.line());
        }

        @Override
        public Game game() {
            boolean ofTiles = given == null
                    ? !blanks.isSolved() && (tiles.isSolved() || tiles.played() > blanks.played())
                    : given == Directions.TILE;
            return ofTiles ? tiles : blanks;
        }

        @Override
        public Grade grade() {
            if (pair != null) {
                throw new BadInputException(pair.statement().describe() + " names two tiles. Give one for each move.");
            } else if (firstDirection == null) {
                return game().grade(List.of());
            }
            // The other reading is out of the question only if it fails much sooner.
            long sooner = Math.min(blanks.played(), tiles.played());
            boolean close = namesTiles ? game().played() == sooner && sooner > 0 : game().played() <= 2 * sooner + 2;
            if (given == null && !game().isSolved() && close) {
                throw new BadInputException(firstDirection.statement().describe()
                        + " may give the way of the blank or of the tile, and neither solves the board."
                        + " Say which with --directions blank or --directions tile.");
            }
            return game().grade(List.of("Directions are those of the " + (game().equals(tiles) ? "tile." : "blank.")));
        }
    }
}
