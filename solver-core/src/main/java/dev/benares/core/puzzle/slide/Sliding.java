package dev.benares.core.puzzle.slide;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.SolutionSource;
import dev.benares.core.options.Option;
import dev.benares.core.options.Values;
import dev.benares.core.puzzle.PuzzleFamily;
import dev.benares.core.puzzle.Usage;
import dev.benares.core.puzzle.Verb;
import dev.benares.core.puzzle.slide.census.SlideSpace;
import dev.benares.core.puzzle.slide.grading.SlideGrader;
import dev.benares.core.search.breadth.CensusPlan;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sliding puzzles. They have no solution in general, only one for each board. */
public final class Sliding implements PuzzleFamily {
    public static final Option<String> BOARD = Option.text(
            "board",
            "B",
            "Rows parted by /, with 0, _, x or - for the blank: '1 2 3/4 5 6/7 0 8'. - reads standard input.");
    public static final Option<String> BOARDS = Option.text(
                    "boards", "FILE", "One board a line, grids, a table with a column of boards, or generated tasks.")
            .as(Option.Form.FILE);
    public static final Option<Shape> SHAPE = Option.of(
            "shape",
            "RxC|LxRxC",
            Shape::parse,
            "Rows and columns, or layers too: 3x3, 2x2x2. A board that shows its own needs none.");
    public static final Option<String> WALLS = Option.text(
                    "walls", "W", "Pairs of cells, numbered from 1 in reading order: 2-5,5-6.")
            .usually("");
    public static final Option<String> GOAL = Option.text(
                    "goal", "GOAL", "blank-last (default), blank-first, snail, or a board.")
            .usually("blank-last");
    public static final Option<String> OPTIMAL =
            Option.flag("optimal", "A shortest solution past 16 cells too, up to 25. A 5x5 board can take hours.");
    public static final Option<Heuristic> HEURISTIC = Option.word(
                    "heuristic",
                    "H",
                    Heuristic.class,
                    "auto (the default), manhattan, small or large. auto builds pattern tables when the work left will repay them.")
            .usually("auto");
    public static final Option<SlideGrader.Directions> DIRECTIONS = Option.word(
            "directions",
            "blank|tile",
            SlideGrader.Directions.class,
            "Whose way a direction gives. Default: the one that fits.");

    private static final Option<Shape> SHAPES = Option.of(
                    "shape", "RxC|LxRxC", Shape::parse, "Such as 3x3 or 2x2x2, or a list: 2x3,2x4.")
            .as(Option.Form.LIST);

    @Override
    public String name() {
        return "slide";
    }

    @Override
    public Option<Shape> size() {
        return SHAPES;
    }

    @Override
    public List<Usage> usages(Verb verb) {
        return switch (verb) {
            case SOLVE ->
                List.of(new Usage(
                        this,
                        "Sliding puzzles: a proved shortest solution for up to 16 cells, or 25 with --optimal, and a constructive one for larger open boxes.",
                        List.of(BOARD, BOARDS, SHAPE, WALLS, GOAL, OPTIMAL, HEURISTIC)));
            case CENSUS ->
                List.of(new Usage(this, "A sliding box, from the goal with its blank last.", List.of(SHAPES, WALLS)));
            case GENERATE ->
                List.of(new Usage(
                        this,
                        "Boards, uniform among the solvable ones. Past 16 cells, optimal is null.",
                        List.of(SHAPE, WALLS, GOAL)));
            case CHECK ->
                List.of(new Usage(
                        this,
                        "Say whether a sliding board can be solved, and why. Exits 1 if it cannot. With --moves, grade solutions instead.",
                        List.of(BOARD, BOARDS, SHAPE, WALLS, GOAL, DIRECTIONS)));
            default -> List.of();
        };
    }

    @Override
    public List<String> examples() {
        return List.of(
                "solve slide --board '8 6 7/2 5 4/3 0 1'",
                "solve slide --boards boards.csv --goal blank-first",
                "census slide --shape 3x3 --walls 2-5",
                "generate slide --shape 4x4 --count 100 --seed 1 | benares solve slide --boards -",
                "check slide --board '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0'",
                "check slide --board '1 2 3/4 0 5/7 8 6' --moves answer.txt");
    }

    @Override
    public Stream<PuzzleSpec> specs(Values values) {
        values.get(SHAPES);
        return values.all(SHAPES).stream().map(shape -> spec(Box.of(shape, values.get(WALLS)), null));
    }

    @Override
    public String title(PuzzleSpec spec) {
        return spec.variant().replace(name(), "Sliding puzzle");
    }

    @Override
    public String pieceNoun() {
        return "cell";
    }

    @Override
    public void check(PuzzleSpec spec) {
        boxOf(spec);
    }

    /** The goal of a census has its blank last. */
    @Override
    public CensusPlan census(PuzzleSpec spec) {
        int cells = CensusPlan.checkedSize(spec.size());
        Box box = boxOf(spec);
        return new CensusPlan(
                cells,
                SlideSpace.bytes(cells),
                Solvability.reachable(box, cells - 1),
                null,
                CensusPlan.MAX_SIZE,
                () -> new SlideSpace(box));
    }

    public static PuzzleSpec spec(Box box, @Nullable Board goal) {
        return new PuzzleSpec(
                "slide",
                box.cells(),
                box.walls().isEmpty() ? "open" : "walls",
                0,
                null,
                goal == null ? null : goal.toString(),
                box.toString(),
                null,
                SolutionSource.BUILT_IN);
    }

    private static Box boxOf(PuzzleSpec spec) {
        return Box.parse(requireNonNullElse(spec.box(), ""));
    }
}
