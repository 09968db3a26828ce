package dev.benares.runner.cli.puzzle;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.hanoi.Hanoi;
import dev.benares.core.puzzle.rings.Rings;
import dev.benares.runner.cli.input.OneBar;
import dev.benares.runner.cli.input.OneTower;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Groups the puzzles whose solutions can be graded. */
@Command(
        name = "check",
        synopsisSubcommandLabel = "PUZZLE",
        description =
                "Grade someone else's solution: legal, solved, optimal; or say if a sliding board is solvable. Needs no database.",
        subcommands = {CheckCommand.OfHanoi.class, CheckCommand.OfRings.class, CheckSlideCommand.class},
        footerHeading = "%nExamples:%n",
        footer = {
            "  python3 hanoi.py | benares check hanoi --disks 5 --moves -",
            "  benares check hanoi --disks 5 --moves class/ --format csv > grades.csv"
        })
public final class CheckCommand {
    /** Grades towers. */
    @Command(
            name = "hanoi",
            description =
                    "Reads moves such as 'Move disk 1 from A to C', 'A -> C', 'AC', '1 3' or [[1,3],[1,2]]. With --goal any, the tower may end on any other peg.",
            footer = {
                "  benares check hanoi --disks 5 --moves answer.txt --require-optimal",
                "  benares check hanoi --disks 5 --goal any --moves class/ --format csv"
            })
    static final class OfHanoi extends GradeAction {
        @Mixin
        private OneTower tower = new OneTower();

        @Option(
                names = "--pegs-from",
                paramLabel = "0|1",
                order = 22,
                description = "The number of the first peg. Default: the one that fits.")
        private @Nullable Integer pegsFrom;

        @Override
        public Integer call() {
            PuzzleSpec typed = tower.spec();
            boolean anyPeg = "any".equalsIgnoreCase(typed.goal());
            Puzzle puzzle = puzzleToGrade(
                    anyPeg
                            ? new PuzzleSpec(
                                    typed.family(),
                                    typed.size(),
                                    typed.rule(),
                                    typed.pegs(),
                                    typed.start(),
                                    null,
                                    null,
                                    typed.arcs())
                            : typed);
            if (anyPeg
                    && (puzzle.spec().hasOwnPositions() || !puzzle.spec().rule().equals("classic"))) {
                throw new BadInputException(
                        "--goal any is for a classic tower that starts on A, where every other peg is as far. Leave out --goal, or give a position.");
            }
            checkOrigin(pegsFrom);
            return grade(puzzle, () -> Hanoi.grader(puzzle, anyPeg, pegsFrom));
        }
    }

    /** Grades rings. */
    @Command(
            name = "rings",
            description = "Reads moves such as 'ring 2 off', '1+2 on', or just the rings' numbers.",
            footer = "  benares check rings --rings 5 --moves answer.txt")
    static final class OfRings extends GradeAction {
        @Mixin
        private OneBar bar = new OneBar();

        @Option(
                names = "--rings-from",
                paramLabel = "0|1",
                order = 22,
                description = "The number of the ring at the free end. Default: the one that fits.")
        private @Nullable Integer ringsFrom;

        @Override
        public Integer call() {
            Puzzle puzzle = puzzle(bar.spec());
            checkOrigin(ringsFrom);
            return grade(puzzle, () -> Rings.grader(puzzle, ringsFrom));
        }
    }
}
