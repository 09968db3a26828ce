package dev.benares.runner.cli.puzzle;

import static java.math.BigInteger.ONE;

import dev.benares.core.engine.Notation;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.Solver;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Position;
import dev.benares.report.json.MoveJson;
import dev.benares.report.runs.Figures;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.input.OneBar;
import dev.benares.runner.cli.input.OneTower;
import java.math.BigInteger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Shows any one move. */
@Command(
        name = "peek",
        synopsisSubcommandLabel = "PUZZLE",
        description =
                "Show any one move and the position after it, without making the moves before. Needs no database.",
        subcommands = {PeekCommand.OfHanoi.class, PeekCommand.OfRings.class},
        footerHeading = "%nExamples:%n",
        footer = {"  benares peek hanoi --disks 64 --at 2^63", "  benares peek rings --rings 9 --at 100"})
public final class PeekCommand {
    /** What both puzzles share. */
    abstract static class Peek extends Action {
        @Option(
                names = "--at",
                required = true,
                paramLabel = "K",
                order = 20,
                description = "The move. Moves count from 1.")
        private BigInteger step = ONE;

        final int peek(PuzzleSpec spec) {
            Puzzle puzzle = puzzle(spec);
            Notation notation = puzzle.notation();
            if (puzzle.allMoves().isEmpty()) {
                throw new BadInputException(
                        "There is no move " + step + ": this puzzle is solved as it stands. Choose another.");
            }
            byte[] found = new byte[2];
            Position after = Solver.read(
                            puzzle, puzzle.allMoves().window(step, ONE, "the solution"), (first, moves, pieces) -> {
                                found[0] = pieces[0];
                                found[1] = moves[0];
                            })
                    .end();
            print(
                    () -> MoveJson.of(step, notation, found[0], found[1]).with("position", notation.write(after)),
                    () -> "Move " + Figures.count(step) + " of "
                            + Figures.count(puzzle.formula().moves()) + ": " + notation.phrase(found[0], found[1])
                            + "\nPosition: " + notation.write(after) + "\n\n" + notation.draw(after));
            return ExitCode.DONE;
        }
    }

    /** Peeks at a tower. */
    @Command(name = "hanoi", description = "The Tower of Hanoi.", footer = "  benares peek hanoi --disks 8 --at 100")
    static final class OfHanoi extends Peek {
        @Mixin
        private OneTower tower = new OneTower();

        @Override
        public Integer call() {
            return peek(tower.spec());
        }
    }

    /** Peeks at rings. */
    @Command(name = "rings", description = "The Chinese rings.", footer = "  benares peek rings --rings 9 --at 100")
    static final class OfRings extends Peek {
        @Mixin
        private OneBar bar = new OneBar();

        @Override
        public Integer call() {
            return peek(bar.spec());
        }
    }
}
