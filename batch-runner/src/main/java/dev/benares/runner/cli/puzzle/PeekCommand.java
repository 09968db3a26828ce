package dev.benares.runner.cli.puzzle;

import static java.math.BigInteger.ONE;

import dev.benares.core.engine.Notation;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.Solver;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Position;
import dev.benares.core.puzzle.Usage;
import dev.benares.core.runs.Figures;
import dev.benares.report.json.MoveJson;
import dev.benares.runner.cli.ExitCode;
import java.math.BigInteger;
import picocli.CommandLine.Option;

/** Shows any one move. */
public final class PeekCommand extends PuzzleAction {
    @Option(
            names = "--at",
            required = true,
            paramLabel = "K",
            order = 20,
            description = "The move. Moves count from 1.")
    private BigInteger step = ONE;

    public PeekCommand(Usage usage) {
        super(usage);
    }

    @Override
    public Integer call() {
        Puzzle puzzle = puzzle(family.spec(values()));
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
