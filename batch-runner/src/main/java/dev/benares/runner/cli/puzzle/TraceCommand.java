package dev.benares.runner.cli.puzzle;

import static java.math.BigInteger.ONE;

import dev.benares.core.engine.Notation;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.Solver;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.hanoi.CallTrace;
import dev.benares.core.referee.Referee;
import dev.benares.report.json.Json;
import dev.benares.report.json.MoveJson;
import dev.benares.report.runs.Basis;
import dev.benares.report.text.TextTable;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.input.OneBar;
import dev.benares.runner.cli.input.OneTower;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Shows a small solution whole. */
@Command(
        name = "trace",
        synopsisSubcommandLabel = "PUZZLE",
        description = "Show how a puzzle of up to 10 disks or rings is solved. Needs no database.",
        subcommands = {TraceCommand.OfHanoi.class, TraceCommand.OfRings.class},
        footerHeading = "%nExamples:%n",
        footer = {"  benares trace hanoi --disks 3", "  benares trace rings --rings 5"})
public final class TraceCommand {
    private static final int MAX_SIZE = 10;

    /** What both puzzles share. */
    abstract static class Trace extends Action {
        final int steps(Puzzle puzzle, String heading) {
            Notation notation = puzzle.notation();
            Referee referee = new Referee(puzzle.legality());
            referee.begin(puzzle.start(), ONE);
            List<Json> steps = new ArrayList<>();
            TextTable table = new TextTable(List.of("step", "move", heading), Set.of("step"));
            table.add("0", "", notation.write(puzzle.start()));
            Solver.read(puzzle, puzzle.allMoves(), (first, moves, pieces) -> {
                for (int i = 0; i < moves.length; i++) {
                    referee.play(moves, i, i + 1);
                    String step = Integer.toString(steps.size() + 1);
                    String position = notation.write(referee.position());
                    steps.add(MoveJson.of(step, notation, pieces[i], moves[i]).with("position", position));
                    table.add(step, notation.phrase(pieces[i], moves[i]), position);
                }
            });
            if (puzzle.spec().isSearched()) {
                terminal().say(String.valueOf(Basis.SEARCH.caveat()));
            }
            print(() -> steps, () -> table.fit(columns()));
            return ExitCode.DONE;
        }

        final void check(int size, String pieces) {
            if (size < 0 || size > MAX_SIZE) {
                throw new BadInputException("Cannot trace " + size + " " + pieces + ". Choose from 0 to " + MAX_SIZE
                        + "; 'peek' shows any move of a larger puzzle.");
            }
        }
    }

    /** Traces the recursion. */
    @Command(
            name = "hanoi",
            description =
                    "The recursion's nested calls; for any other tower than the classic one, the pegs after each step.",
            footer = "  benares trace hanoi --disks 3")
    static final class OfHanoi extends Trace {
        @Mixin
        private OneTower tower = new OneTower();

        @Override
        public Integer call() {
            PuzzleSpec spec = tower.spec();
            int disks = spec.size();
            check(disks, "disks");
            if (!spec.equals(PuzzleSpec.classicTower(disks))) {
                return steps(puzzle(spec), "pegs");
            }
            List<CallTrace.Line> lines = CallTrace.of(disks);
            print(
                    () -> lines.stream().map(OfHanoi::json).toList(),
                    () -> lines.stream().map(OfHanoi::text).collect(Collectors.joining()));
            return ExitCode.DONE;
        }

        private static Json json(CallTrace.Line line) {
            Json json = new Json().with("depth", line.depth());
            return (line.step() == 0
                            ? json.with("disks", line.disks()).with("via", line.spare())
                            : json.with("step", Integer.toString(line.step())).with("disk", line.disks()))
                    .with("from", line.from())
                    .with("to", line.to());
        }

        private static String text(CallTrace.Line line) {
            String way = " from " + line.from() + " to " + line.to();
            return "|  ".repeat(line.depth())
                    + (line.step() == 0
                            ? "hanoi(" + line.disks() + "," + way + ", via " + line.spare() + ")"
                            : line.step() + ": disk " + line.disks() + way)
                    + "\n";
        }
    }

    /** Traces the bar. */
    @Command(
            name = "rings",
            description = "The bar after each step.",
            footer = "  benares trace rings --rings 5 --rule paired")
    static final class OfRings extends Trace {
        @Mixin
        private OneBar bar = new OneBar();

        @Override
        public Integer call() {
            check(bar.spec().size(), "rings");
            Puzzle puzzle = puzzle(bar.spec());
            return steps(puzzle, "bar");
        }
    }
}
