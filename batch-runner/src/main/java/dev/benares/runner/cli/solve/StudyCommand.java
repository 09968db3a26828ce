package dev.benares.runner.cli.solve;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Option;
import dev.benares.core.options.Request;
import dev.benares.core.runs.Figures;
import dev.benares.report.files.ReportOptions;
import dev.benares.report.json.Json;
import dev.benares.runner.app.Order;
import dev.benares.runner.app.Publisher;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.database.Access;
import dev.benares.runner.plan.Planner;
import dev.benares.runner.store.Runs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Makes the database hold what a file asks for. */
@Command(
        name = "study",
        description = "Do what a file of requests asks for and the database lacks, and nothing twice.",
        footer = {
            "  benares study examples/ring.toml --for 10m --report site",
            "  benares study examples/atlas.toml --dry-run"
        })
public final class StudyCommand extends WorkAction {
    @CommandLine.Option(
            names = "--report",
            paramLabel = "DIR",
            order = 1,
            description = "Write a report of the study's runs there afterwards.")
    private @Nullable Path report;

    @CommandLine.Option(
            names = "--dry-run",
            order = 2,
            description = "Check the file, and count its runs. Change nothing.")
    private boolean dryRun;

    @Override
    public List<Option<?>> options() {
        return Order.Study.OPTIONS;
    }

    @Override
    public Request request() {
        return new Request("study", "", values());
    }

    @Override
    public Integer call() {
        Order.Study study = (Order.Study) Order.of(request(), inputs());
        if (report != null && Files.exists(report) && !Files.isDirectory(report)) {
            throw new BadInputException(report + " is a file. Give --report a folder.");
        }
        Planner planner = study.planner(this::puzzle);
        if (!dryRun) {
            return work(
                    planner,
                    study.options(),
                    (session, runs) -> Optional.ofNullable(report).ifPresent(folder -> {
                        new Publisher(session.queries())
                                .publish(new Runs.Found(runs, List.of()), folder, ReportOptions.USUAL);
                        terminal()
                                .say("The report is "
                                        + folder.resolve("index.html")
                                                .toAbsolutePath()
                                                .normalize());
                    }));
        }
        long memory = root().settings().room().bytes();
        return root().database().exists()
                ? withSession(Access.READ, session -> print(planner.counts(Optional.of(session.store()), memory)))
                : print(planner.counts(Optional.empty(), memory));
    }

    private int print(Planner.Counts counts) {
        counts.advice().forEach(terminal()::say);
        print(
                () -> new Json()
                        .with("done", counts.done())
                        .with("unfinished", counts.unfinished())
                        .with("new", counts.missing()),
                () -> Figures.count(counts.done()) + " done, " + Figures.count(counts.unfinished()) + " unfinished, "
                        + Figures.count(counts.missing()) + " new.\n");
        return ExitCode.DONE;
    }
}
