package dev.benares.runner.cli.grade;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.grading.Goal;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Position;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.hanoi.Hanoi;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.BoardText;
import dev.benares.core.puzzle.slide.Box;
import dev.benares.core.puzzle.slide.Scrambles;
import dev.benares.core.puzzle.slide.Shape;
import dev.benares.report.json.Json;
import dev.benares.report.runs.Basis;
import dev.benares.report.runs.Figures;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.input.BoxOptions;
import dev.benares.runner.cli.input.RingsOptions;
import dev.benares.runner.cli.input.Sizes;
import dev.benares.runner.cli.input.TowerOptions;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Makes seeded tasks. */
@Command(
        name = "generate",
        synopsisSubcommandLabel = "PUZZLE",
        description =
                "Make random tasks with their optimal lengths, as JSON Lines. The same seed gives the same tasks.",
        subcommands = {GenerateCommand.OfHanoi.class, GenerateCommand.OfRings.class, GenerateCommand.OfSlide.class},
        footerHeading = "%nExamples:%n",
        footer = {
            "  benares generate hanoi --disks 5 --count 60 --seed 1 > tasks.jsonl",
            "  benares generate slide --shape 4x4 --count 100 --seed 1 | benares solve slide --boards -"
        })
public final class GenerateCommand {
    /** What the puzzles share. */
    abstract static class Generate<T> extends Action {
        private static final int MOST = 100_000;
        /** A small puzzle runs out of tasks, and then repeats them. */
        private static final int TRIES = 50;

        @Option(names = "--count", paramLabel = "N", order = 10, description = "From 1 (default) to 100,000.")
        private int count = 1;

        @Option(names = "--seed", paramLabel = "S", order = 11, description = "A whole number. Default: 1.")
        private long seed = 1;

        final Exercises exercises = new Exercises(this);

        /** Its text must tell it from other tasks. */
        abstract T draw(int number, Random random);

        /** Whether there is something to solve. */
        abstract boolean isWorthSetting(T task);

        abstract Json describe(T task, Json json);

        @Override
        public final Integer call() {
            if (count < 1 || count > MOST) {
                throw new BadInputException(
                        "Cannot make " + count + " tasks. Choose from 1 to " + Figures.count(MOST) + ".");
            }
            // Random's sequence is the same in every Java, but its first values are alike for seeds that are.
            Random random = new Random(new SplittableRandom(seed).nextLong());
            Set<String> seen = new HashSet<>();
            List<Json> tasks = new ArrayList<>();
            for (int number = 0; number < count; number++) {
                T task = draw(number, random);
                for (int tries = 0;
                        tries < 2 * TRIES && ((tries < TRIES && !seen.add(task.toString())) || !isWorthSetting(task));
                        tries++) {
                    task = draw(number, random);
                }
                tasks.add(describe(task, new Json().with("id", Integer.toString(number + 1))));
                if (!root().wantsJson()) {
                    Json.print(tasks.remove(0), terminal().out());
                }
            }
            print(() -> tasks, () -> "");
            return ExitCode.DONE;
        }
    }

    /** Draws the start; where that is given, the goal. Sizes and variants take turns. */
    abstract static class OfPieces extends Generate<PuzzleSpec> {
        private List<PuzzleSpec> kinds = List.of();

        abstract Sizes sizes();

        abstract boolean hasStart();

        abstract boolean hasGoal();

        abstract List<IntFunction<PuzzleSpec>> variants();

        @Override
        final PuzzleSpec draw(int number, Random random) {
            if (kinds.isEmpty()) {
                kinds = variants().stream()
                        .flatMap(variant -> sizes().map(size -> {
                            requireNonNull(exercises.goalOf(variant.apply(size), true));
                            return variant.apply(size);
                        }))
                        .toList();
            }
            PuzzleSpec kind = kinds.get(number % kinds.size());
            if ("any".equalsIgnoreCase(kind.goal())) {
                throw new BadInputException(
                        "A task needs one goal, not 'any'. Give a peg or a position, or leave out --goal.");
            }
            if (kind.rule().equalsIgnoreCase("paired") || (hasStart() && hasGoal())) {
                return kind;
            }
            String places = Stream.generate(() -> Integer.toString(random.nextInt(Math.max(2, kind.pegs()))))
                    .limit(kind.size())
                    .collect(Collectors.joining());
            String drawn = exercises.goalOf(kind, true).puzzle().notation().write(new Position(places));
            return new PuzzleSpec(
                    kind.family(),
                    kind.size(),
                    kind.rule(),
                    kind.pegs(),
                    hasStart() ? kind.start() : drawn,
                    hasStart() ? drawn : kind.goal(),
                    null,
                    kind.rule().equals(Hanoi.OWN_ARCS) ? kind.arcs() : null);
        }

        @Override
        final boolean isWorthSetting(PuzzleSpec task) {
            return requireNonNullElse(exercises.goalOf(task, true).shortest(), BigInteger.ZERO)
                            .signum()
                    > 0;
        }

        @Override
        final Json describe(PuzzleSpec task, Json json) {
            Goal goal = exercises.goalOf(task, true);
            Puzzle puzzle = goal.puzzle();
            PuzzleSpec spec = puzzle.spec();
            json.with("puzzle", spec.family()).with(puzzle.notation().pieceNoun() + "s", spec.size());
            if (spec.pegs() > 0) {
                json.with("pegs", spec.pegs());
            }
            boolean ownArcs = spec.rule().equals(Hanoi.OWN_ARCS);
            return json.with(ownArcs ? "arcs" : "rule", ownArcs ? spec.arcs() : spec.rule())
                    .with("start", puzzle.notation().write(puzzle.start()))
                    .with("goal", puzzle.notation().write(puzzle.goal()))
                    .with("optimal", goal.shortest())
                    .with(
                            "basis",
                            spec.isSearched()
                                    ? Basis.SEARCH
                                    : Families.count(spec).conjectured() ? Basis.CONJECTURE : Basis.FORMULA);
        }
    }

    /** Makes towers. */
    @Command(
            name = "hanoi",
            description = "Towers with a random start; with --start, a random goal.",
            footer = "  benares generate hanoi --disks 3..8 --count 60 --seed 1")
    static final class OfHanoi extends OfPieces {
        @Option(
                names = "--disks",
                required = true,
                paramLabel = "SIZES",
                order = 1,
                description = "One size, or several that take turns: 3..8.")
        private Sizes disks = Sizes.of(0);

        @Mixin
        private TowerOptions tower = new TowerOptions();

        @Override
        Sizes sizes() {
            return disks;
        }

        @Override
        List<IntFunction<PuzzleSpec>> variants() {
            return tower.variants();
        }

        @Override
        boolean hasStart() {
            return tower.hasStart();
        }

        @Override
        boolean hasGoal() {
            return tower.hasGoal();
        }
    }

    /** Makes bars of rings. */
    @Command(
            name = "rings",
            description =
                    "Bars with a random start; with --start, a random goal. The paired rule has only its usual task.",
            footer = "  benares generate rings --rings 7 --count 60 --seed 1")
    static final class OfRings extends OfPieces {
        @Option(
                names = "--rings",
                required = true,
                paramLabel = "SIZES",
                order = 1,
                description = "One size, or several that take turns: 5..9.")
        private Sizes rings = Sizes.of(0);

        @Mixin
        private RingsOptions bar = new RingsOptions();

        @Override
        Sizes sizes() {
            return rings;
        }

        @Override
        List<IntFunction<PuzzleSpec>> variants() {
            return bar.variants();
        }

        @Override
        boolean hasStart() {
            return bar.hasStart();
        }

        @Override
        boolean hasGoal() {
            return bar.hasGoal();
        }
    }

    /** Makes boards. */
    @Command(
            name = "slide",
            description = "Boards, uniform among the solvable ones. Past 16 cells, optimal is null.",
            footer = "  benares generate slide --shape 3x3 --count 60 --seed 1")
    static final class OfSlide extends Generate<Board> {
        @Mixin
        private BoxOptions box = new BoxOptions();

        private @Nullable Board goal;
        private @Nullable Scrambles scrambles;

        @Override
        Board draw(int number, Random random) {
            if (scrambles == null) {
                Shape shape = box.shape();
                if (shape == null) {
                    throw new BadInputException("Give the box, as in --shape 3x3.");
                }
                goal = BoardText.goal(box.goal(null), Box.of(shape, box.walls()));
                new BoardTask("", goal, goal, null).withinLimits();
                scrambles = new Scrambles(goal);
            }
            return scrambles.next(random);
        }

        /** To leave the goal out would not be uniform. */
        @Override
        boolean isWorthSetting(Board board) {
            return true;
        }

        @Override
        Json describe(Board board, Json json) {
            Long optimal = exercises.distances().between(board, requireNonNull(goal), Long.MAX_VALUE);
            json.with("puzzle", "slide")
                    .with("board", board)
                    .with("shape", board.box().shape());
            if (!box.walls().isEmpty()) {
                json.with("walls", box.walls());
            }
            return json.with("goal", goal)
                    .with("optimal", optimal == null ? null : BigInteger.valueOf(optimal))
                    .with("basis", optimal == null ? null : Basis.SEARCH);
        }
    }
}
