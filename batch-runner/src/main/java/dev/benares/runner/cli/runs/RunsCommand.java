package dev.benares.runner.cli.runs;

import dev.benares.core.moves.Words;
import dev.benares.report.json.RunJson;
import dev.benares.report.runs.Run;
import dev.benares.report.text.Prometheus;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.Session;
import dev.benares.runner.database.Access;
import dev.benares.runner.store.Store;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lists runs. */
@Command(
        name = "runs",
        description = "List the runs, measured beside predicted.",
        footer = {"  benares runs", "  benares runs sweep --json"})
public final class RunsCommand extends Action {
    @Parameters(arity = "0..1", paramLabel = "RUN", description = "An id, a name, or latest. Default: every run.")
    private @Nullable String reference;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 1,
            description = "text (default), or prometheus for a dashboard.")
    private String format = "text";

    private enum Format {
        TEXT,
        PROMETHEUS
    }

    @Override
    public Integer call() {
        return Session.holding(
                reference,
                this,
                Access.READ,
                session -> Math.max(list(session), reference == null ? session.nameDamagedRuns() : ExitCode.DONE));
    }

    private int list(Session session) {
        Store store = session.store();
        List<Run> runs = reference == null ? store.runs().all() : store.runs().select(reference);
        if (Words.parse(Format.class, format) == Format.PROMETHEUS) {
            print(() -> runs.stream().map(RunJson::of).toList(), () -> Prometheus.of(runs));
            return ExitCode.DONE;
        }
        if (runs.isEmpty() && store.runs().damaged().isEmpty()) {
            terminal().say("There are no runs yet. Begin with 'benares solve hanoi --disks 20'.");
        }
        session.printRuns(runs);
        return ExitCode.DONE;
    }
}
