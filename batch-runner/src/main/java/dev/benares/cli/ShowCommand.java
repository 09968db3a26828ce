package dev.benares.cli;

import dev.benares.report.runs.Figures;
import dev.benares.report.text.FindingsText;
import dev.benares.report.runs.PieceTally;
import dev.benares.core.engine.Puzzle;
import dev.benares.report.runs.Run;
import dev.benares.report.text.RunFacts;
import dev.benares.report.json.RunJson;
import dev.benares.report.runs.RunKind;
import dev.benares.report.text.RunTable;
import dev.benares.report.text.TextTable;

import dev.benares.database.Access;
import dev.benares.store.Store;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;

/** Shows one run. */
@Command(
        name = "show",
        description = "Show a run: moves done, rate, checksum, time left.",
        footer = {"  benares show legend", "  benares show latest --json"})
final class ShowCommand extends RunAction {
    @Override
    int act(Store store, Run run) {
        if (run.plan().kind() != RunKind.MOVES) {
            print(
                    () -> json(store, run),
                    () -> RunTable.of(List.of(run)) + "\n" + RunFacts.text(RunFacts.ofFindings(run))
                            + FindingsText.of(run, store.findings(run)));
            return ExitCode.DONE;
        }
        Puzzle puzzle = puzzle(run.plan().puzzle());
        print(
                () -> RunJson.inFull(run, puzzle),
                () -> RunTable.of(List.of(run)) + "\n" + RunFacts.text(RunFacts.of(run, puzzle))
                        + tallies(run, puzzle));
        return ExitCode.DONE;
    }

    private static String tallies(Run run, Puzzle puzzle) {
        String noun = puzzle.notation().pieceNoun();
        String predicted = run.isCompleted() ? "predicted" : "predicted at the end";
        TextTable table = new TextTable(List.of(noun, "moved", predicted), Set.of(noun, "moved", predicted));
        // Of an unfinished legend, the disks that have not moved yet would push all else off the screen.
        List<PieceTally> tallies = PieceTally.of(run, puzzle).stream()
                .filter(tally -> run.isCompleted() || tally.measured().signum() > 0)
                .toList();
        for (PieceTally tally : tallies) {
            table.add(
                    puzzle.notation().pieceName(tally.piece()),
                    Figures.count(tally.measured()),
                    tally.predicted() == null ? "" : Figures.count(tally.predicted()));
        }
        return tallies.isEmpty() ? "" : "\n" + table;
    }

    @Override
    Access access() {
        return Access.READ;
    }
}
