package dev.benares.cli;

import dev.benares.core.moves.BadInputException;
import dev.benares.report.runs.Figures;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.engine.Puzzle;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunKind;
import dev.benares.core.moves.Words;

import static java.util.Objects.requireNonNullElse;

import dev.benares.database.Access;
import dev.benares.store.Store;
import dev.benares.store.StoredMoves;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints stored moves. */
@Command(
        name = "moves",
        description = "Print a run's stored moves: a screenful on a terminal, all of them into a pipe or a file.",
        footer = {"  benares moves latest", "  benares moves legend --from 1e9 --count 100 --format csv"})
final class MovesCommand extends RunAction {
    private static final BigInteger SCREENFUL = BigInteger.valueOf(20);

    @Mixin
    private WindowOptions window = new WindowOptions();

    @Option(names = "--format", paramLabel = "FORMAT", order = 40, description = "text (default), csv or jsonl.")
    private @Nullable MoveFormat format;

    @Override
    int act(Store store, Run run) {
        if (run.plan().kind() == RunKind.CENSUS) {
            throw new BadInputException(
                    "A census counts positions, and has no moves. 'benares show " + run.id() + "' lists its depths.");
        }
        MoveRange chosen = StoredMoves.window(run, window.from, window.count);
        MoveRange shown = window.count == null && terminal().outIsTerminal()
                ? chosen.intersection(new MoveRange(chosen.first(), SCREENFUL))
                : chosen;
        if (run.plan().isComposed()) {
            terminal().say("These moves are read from " + run.label() + ".");
        }
        try {
            if (run.plan().kind() == RunKind.BOARDS) {
                TilePrinter.print(
                        store.findings(run).boards(),
                        shown,
                        format(),
                        terminal().out());
            } else {
                printMoves(store, run, shown);
            }
        } catch (MovePrinter.OutputClosed e) {
            return ExitCode.DONE;
        }
        if (!shown.equals(chosen)) {
            terminal()
                    .say("... and " + Figures.count(chosen.count().subtract(shown.count()))
                            + " more. Choose others with --from and --count.");
        }
        return ExitCode.DONE;
    }

    private void printMoves(Store store, Run run, MoveRange range) {
        Puzzle puzzle = puzzle(run.plan().puzzle());
        StoredMoves moves = new StoredMoves(store, run, puzzle);
        MovePrinter printer = new MovePrinter(terminal().out(), puzzle.notation(), format());
        printer.begin();
        moves.read(range, printer);
        printer.end();
    }

    private MoveFormat format() {
        if (root().wantsJson() && format != null && format != MoveFormat.JSON) {
            throw new BadInputException("Both --json and --format " + Words.of(format) + " were given. Choose one.");
        }
        return root().wantsJson() ? MoveFormat.JSON : requireNonNullElse(format, MoveFormat.TEXT);
    }

    @Override
    Access access() {
        return Access.READ;
    }
}
