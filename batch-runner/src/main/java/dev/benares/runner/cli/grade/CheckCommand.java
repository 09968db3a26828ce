package dev.benares.runner.cli.grade;

import dev.benares.runner.cli.input.OneBar;
import dev.benares.runner.cli.input.OneTower;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Groups the puzzles whose solutions can be graded. */
@Command(
        name = "check",
        synopsisSubcommandLabel = "PUZZLE",
        description =
                "Grade someone else's solution: legal, solved, optimal; or say if a sliding board is solvable. Needs no database.",
        subcommands = {
            CheckCommand.OfHanoi.class,
            CheckCommand.OfRings.class,
            CheckSlideCommand.class,
            CheckTasksCommand.class
        },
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
                names = "--moves",
                required = true,
                arity = "1..*",
                paramLabel = "FILE",
                order = 20,
                description = MOVES)
        private List<String> sources = new ArrayList<>();

        @Mixin
        private ReadingFlags.OfPegs pegs = new ReadingFlags.OfPegs();

        @Override
        public Integer call() {
            return grade(new Exercises(this).of(tower.spec(), mustBeOptimal(), pegs.from, pegs.names), sources);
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
                names = "--moves",
                required = true,
                arity = "1..*",
                paramLabel = "FILE",
                order = 20,
                description = MOVES)
        private List<String> sources = new ArrayList<>();

        @Mixin
        private ReadingFlags.OfRings rings = new ReadingFlags.OfRings();

        @Override
        public Integer call() {
            return grade(new Exercises(this).of(bar.spec(), mustBeOptimal(), rings.from, List.of()), sources);
        }
    }
}
