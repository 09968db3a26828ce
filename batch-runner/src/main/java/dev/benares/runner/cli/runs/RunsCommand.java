package dev.benares.runner.cli.runs;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Words;
import dev.benares.report.json.RunJson;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.Sweep;
import dev.benares.report.text.Prometheus;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.Session;
import dev.benares.runner.database.Access;
import dev.benares.runner.store.Store;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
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
            description =
                    "text (default); prometheus for a dashboard; or bfile, a line of size and count for each finished run.")
    private String format = "text";

    private enum Format {
        TEXT,
        PROMETHEUS,
        BFILE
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
        if (Words.parse(Format.class, format) == Format.BFILE) {
            print(() -> session.queries().json(runs), () -> bfile(runs));
            return ExitCode.DONE;
        }
        if (runs.isEmpty() && store.runs().damaged().isEmpty()) {
            terminal().say("There are no runs yet. Begin with 'benares solve hanoi --disks 20'.");
        }
        session.printRuns(runs);
        return ExitCode.DONE;
    }

    /** A b-file has one value for each size, so runs that disagree are refused. */
    private static String bfile(List<Run> runs) {
        Map<Integer, BigInteger> terms = runs.stream()
                .filter(Sweep::isTerm)
                .collect(Collectors.toMap(
                        run -> run.plan().puzzle().size(),
                        Run::measured,
                        (one, other) -> {
                            if (!one.equals(other)) {
                                throw new BadInputException("Two runs of one size measured " + one + " and " + other
                                        + ". Name the sweep, as in 'benares runs NAME --format bfile'.");
                            }
                            return one;
                        },
                        TreeMap::new));
        return terms.entrySet().stream()
                .map(term -> term.getKey() + " " + term.getValue() + "\n")
                .collect(Collectors.joining());
    }
}
