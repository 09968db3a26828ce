package dev.benares.cli;

import dev.benares.engine.Puzzle;
import dev.benares.runs.Run;
import dev.benares.store.Store;
import dev.benares.text.RunFacts;
import dev.benares.text.RunJson;
import dev.benares.text.RunTable;
import java.util.List;
import picocli.CommandLine.Command;

/** Shows one run. */
@Command(
        name = "show",
        description = "Show a run: moves done, rate, checksum, time left.",
        footer = {"  benares show legend", "  benares show latest --json"})
final class ShowCommand extends RunAction {
    @Override
    int act(Store store, Run run) {
        Puzzle puzzle = puzzle(run.plan().puzzle());
        print(() -> RunJson.of(run), () -> RunTable.of(List.of(run)) + "\n" + RunFacts.text(RunFacts.of(run, puzzle)));
        return ExitCode.DONE;
    }
}
