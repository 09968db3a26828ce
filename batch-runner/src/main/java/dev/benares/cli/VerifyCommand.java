package dev.benares.cli;

import dev.benares.report.runs.Figures;
import dev.benares.report.json.Json;
import dev.benares.report.runs.Run;
import dev.benares.report.text.RunFacts;
import dev.benares.report.runs.RunKind;
import dev.benares.report.runs.StoreMode;

import dev.benares.database.Access;
import dev.benares.jobs.Repair;
import dev.benares.jobs.WorkOptions;
import dev.benares.store.DamagedRunException;
import dev.benares.store.Store;
import dev.benares.store.Verification;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Checks a run again. */
@Command(
        name = "verify",
        description = "Re-read and re-check all that is stored of a run. Exits 1, naming the range, if any is damaged.",
        footer = {"  benares verify legend", "  benares verify legend --repair"})
final class VerifyCommand extends RunAction {
    private static final int MOST_LISTED = 20;

    @Option(
            names = "--repair",
            order = 1,
            description = "Mend what is damaged, enumerating again only what cannot be mended otherwise.")
    private boolean repair;

    @Override
    Access access() {
        return repair ? Access.WORK : Access.READ;
    }

    @Override
    int act(Store store, Run found) {
        Verification.Result result = Verification.of(store, found, this::puzzle);
        if (repair && !result.problems().isEmpty()) {
            terminal().say(damaged(found, result.problems()).strip());
            return repair(store, found.id());
        }
        return report(result.run(), result);
    }

    @Override
    int act(Store store, DamagedRunException damaged) {
        if (repair) {
            terminal().say("Run " + damaged.id() + " is damaged: " + damaged.damage());
            return repair(store, damaged.id());
        }
        print(
                () -> new Json()
                        .with("id", damaged.id())
                        .with("ok", false)
                        .with("problems", List.of(new Json().with("message", damaged.getMessage()))),
                () -> damaged.getMessage() + "\n");
        return ExitCode.FAILED;
    }

    private int repair(Store store, long id) {
        root().environment().signals().awaitWork();
        Repair.Result done =
                Repair.of(workplace(store), id, WorkOptions.usual(), new Progress(terminal(), root().isVerbose()));
        terminal()
                .say(
                        done.redone().isEmpty()
                                ? "Wrote the damaged segments and rows again."
                                : "Went over " + Figures.count(done.redone().size(), "range") + " again.");
        Verification.Result result = Verification.of(store, store.runs().get(id), this::puzzle);
        Run run = result.run();
        if (!done.whole()) {
            Verification.Problem unfinished = new Verification.Problem(
                    run.plan().range(),
                    "The repair did not finish: the run is " + run.status() + ". To go on: benares resume " + id);
            result = new Verification.Result(
                    run,
                    Stream.concat(result.problems().stream(), Stream.of(unfinished))
                            .toList(),
                    result.chunks(),
                    result.segments());
        }
        return report(run, result);
    }

    private int report(Run run, Verification.Result result) {
        print(
                () -> json(run, result),
                () -> result.problems().isEmpty() ? sound(run, result) : damaged(run, result.problems()));
        return result.problems().isEmpty() ? ExitCode.DONE : ExitCode.FAILED;
    }

    private static Json json(Run run, Verification.Result result) {
        List<Json> problems = result.problems().stream()
                .map(problem -> new Json()
                        .with("first", problem.range().first())
                        .with("last", problem.range().last())
                        .with("message", problem.message()))
                .toList();
        return new Json()
                .with("id", run.id())
                .with("ok", problems.isEmpty())
                .with("method", run.plan().method())
                .with("measured", run.measured())
                .with("checksum", run.done().checksum())
                .with("chunks", result.chunks())
                .with("segments", result.segments())
                .with("problems", problems);
    }

    private static String sound(Run run, Verification.Result result) {
        if (run.plan().kind() != RunKind.MOVES) {
            return "Verified " + run.label() + ": " + RunFacts.progress(run) + ", checksum "
                    + run.done().checksum() + ". "
                    + (run.plan().kind() == RunKind.BOARDS
                            ? "The referee replayed every solution."
                            : "Its depths add up to its totals.")
                    + "\n";
        }
        String how = run.plan().store() == StoreMode.COUNTS
                ? "It keeps no moves, so its " + Figures.count(result.chunks(), "chunk")
                        + " were compared with figures composed from the rules."
                : "The referee went through " + Figures.count(result.chunks(), "chunk") + " and "
                        + Figures.count(result.segments(), "distinct segment") + ".";
        return "Verified " + run.label() + ": " + Figures.count(run.measured(), "move") + ", checksum "
                + run.done().checksum() + ". " + how + "\n";
    }

    private static String damaged(Run run, List<Verification.Problem> problems) {
        StringBuilder text =
                new StringBuilder("Found " + Figures.count(problems.size(), "problem") + " in " + run.label() + ":\n");
        problems.stream()
                .limit(MOST_LISTED)
                .forEach(problem -> text.append("  ").append(problem.message()).append('\n'));
        if (problems.size() > MOST_LISTED) {
            text.append("  ... --json lists them all.\n");
        }
        return text.toString();
    }
}
