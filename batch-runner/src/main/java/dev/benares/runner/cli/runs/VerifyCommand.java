package dev.benares.runner.cli.runs;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.BadInputException;
import dev.benares.report.json.Json;
import dev.benares.report.runs.Figures;
import dev.benares.report.runs.Run;
import dev.benares.report.text.RunFacts;
import dev.benares.runner.app.Repair;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.Session;
import dev.benares.runner.cli.input.RunReference;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.kind.Inspection;
import dev.benares.runner.kind.Span;
import dev.benares.runner.kind.Verifying;
import dev.benares.runner.store.DamagedRunException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Checks a run again. */
@Command(
        name = "verify",
        description = "Re-read and re-check all that is stored of a run. Exits 1, naming the range, if any is damaged.",
        footer = {"  benares verify legend", "  benares verify legend --repair"})
public final class VerifyCommand extends Action {
    @Mixin
    private RunReference reference = new RunReference();

    private static final int MOST_LISTED = 20;

    @Option(
            names = "--repair",
            order = 1,
            description = "Mend what is damaged, enumerating again only what cannot be mended otherwise.")
    private boolean repair;

    @Option(
            names = "--certificate",
            paramLabel = "FILE",
            order = 2,
            description =
                    "If a finished tower or rings run passes, write its moves as a grammar that anyone can check.")
    private @Nullable Path certificate;

    @Override
    public Integer call() {
        return reference.with(this, repair ? Access.WORK : Access.READ, this::act, this::actOnDamaged);
    }

    private int act(Session session, Run run) {
        Inspection result = inspect(session, run);
        if (repair && !result.problems().isEmpty()) {
            terminal().say(damaged(run, result.problems()).strip());
            return repair(session, run.id());
        }
        return conclude(session, run, result);
    }

    private void certify(Session session, Run run) {
        if (certificate == null) {
            return;
        }
        if (!mayReplace(certificate)) {
            throw new BadInputException(certificate + " exists. Choose another name, or one that ends in .json.");
        }
        try {
            Files.writeString(
                    certificate, Json.text(session.services().kindOf(run).certificate(session.store(), run)));
        } catch (IOException e) {
            throw FileErrors.cannotWrite(certificate, e);
        }
    }

    /** By its name, since a database must not be opened to look. */
    private static boolean mayReplace(Path file) {
        return file.toString().endsWith(".json") || file.toFile().length() == 0;
    }

    private int actOnDamaged(Session session, DamagedRunException damaged) {
        if (repair) {
            terminal().say("Run " + damaged.id() + " is damaged: " + damaged.damage());
            return repair(session, damaged.id());
        }
        print(
                () -> new Json()
                        .with("id", damaged.id())
                        .with("ok", false)
                        .with("problems", List.of(new Json().with("message", damaged.getMessage()))),
                () -> damaged.getMessage() + "\n");
        return ExitCode.FAILED;
    }

    private int repair(Session session, long id) {
        Repair.Result done = Repair.of(session.services(), id, session.beginWork());
        terminal()
                .say(
                        done.redone() == 0
                                ? "Wrote what was damaged again."
                                : "Went over " + Figures.count(done.redone(), "range") + " again.");
        Run run = session.store().runs().get(id);
        Inspection result = inspect(session, run)
                .with(
                        done.whole()
                                ? List.of()
                                : List.of("The repair did not finish: the run is " + run.status()
                                        + ". To go on: benares resume " + id));
        return conclude(session, run, result);
    }

    private static Inspection inspect(Session session, Run run) {
        return Verifying.run(session.services().kindOf(run), session.store(), run);
    }

    private int conclude(Session session, Run run, Inspection result) {
        if (result.problems().isEmpty()) {
            certify(session, run);
        }
        print(
                () -> json(run, result),
                () -> result.problems().isEmpty() ? sound(run, result) : damaged(run, result.problems()));
        return result.problems().isEmpty() ? ExitCode.DONE : ExitCode.FAILED;
    }

    private static Json json(Run run, Inspection result) {
        Span whole = new Span(run.plan().first(), run.measured());
        List<Json> problems = result.problems().stream()
                .map(problem -> new Json()
                        .with("first", requireNonNullElse(problem.span(), whole).first())
                        .with("last", requireNonNullElse(problem.span(), whole).last())
                        .with("message", problem.message()))
                .toList();
        return new Json()
                .with("id", run.id())
                .with("ok", problems.isEmpty())
                .with("method", run.plan().method())
                .with("measured", run.measured())
                .with("checksum", run.checksum())
                .with("chunks", result.chunks())
                .with("segments", result.segments())
                .with("problems", problems);
    }

    private static String sound(Run run, Inspection result) {
        return "Verified " + run.label() + ": "
                + RunFacts.progress(run)
                + ", checksum " + run.checksum() + ". " + result.method() + "\n";
    }

    private static String damaged(Run run, List<Inspection.Problem> problems) {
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
