package dev.benares.runner.cli.puzzle;

import static java.math.BigInteger.ONE;

import dev.benares.core.engine.Notation;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.Solver;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.Usage;
import dev.benares.core.referee.Referee;
import dev.benares.core.runs.Basis;
import dev.benares.report.html.Titles;
import dev.benares.report.json.Json;
import dev.benares.report.json.MoveJson;
import dev.benares.report.text.TextTable;
import dev.benares.runner.cli.ExitCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Shows a small solution whole. */
public final class TraceCommand extends PuzzleAction {
    private static final int MAX_SIZE = 10;

    public TraceCommand(Usage usage) {
        super(usage);
    }

    @Override
    public Integer call() {
        PuzzleSpec spec = family.spec(values());
        if (spec.size() < 0 || spec.size() > MAX_SIZE) {
            throw new BadInputException("Cannot trace " + Titles.ofSize(spec) + ". Choose from 0 to " + MAX_SIZE
                    + "; 'peek' shows any move of a larger puzzle.");
        }
        family.trace(spec)
                .ifPresentOrElse(
                        lines -> print(
                                () -> lines.stream()
                                        .map(line -> Json.of(line.fields()))
                                        .toList(),
                                () -> lines.stream()
                                        .map(line -> line.text() + "\n")
                                        .collect(Collectors.joining())),
                        () -> printSteps(puzzle(spec)));
        return ExitCode.DONE;
    }

    private void printSteps(Puzzle puzzle) {
        Notation notation = puzzle.notation();
        Referee referee = new Referee(puzzle.legality());
        referee.begin(puzzle.start(), ONE);
        List<Json> steps = new ArrayList<>();
        TextTable table = new TextTable(List.of("step", "move", family.positionNoun()), Set.of("step"));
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
    }
}
