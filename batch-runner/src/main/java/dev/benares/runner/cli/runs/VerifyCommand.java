package dev.benares.runner.cli.runs;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.options.Option;
import dev.benares.core.options.Request;
import dev.benares.core.runs.Differences;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Mishaps;
import dev.benares.core.runs.Run;
import dev.benares.report.json.Json;
import dev.benares.report.text.RunFacts;
import dev.benares.runner.app.Checkup;
import dev.benares.runner.app.Evidence;
import dev.benares.runner.app.Order;
import dev.benares.runner.cli.DatabaseAction;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.Schedulable;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.file.OutputFile;
import dev.benares.runner.kind.Inspection;
import dev.benares.runner.kind.Span;
import dev.benares.runner.session.Session;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Checks a run again. */
@Command(
        name = "verify",
        description =
                "Re-read and re-check all that is stored of some runs. Exits 1, naming the range, if any is damaged.",
        footer = {
            "  benares verify legend",
            "  benares verify legend --repair",
            "  benares verify --all",
            "  benares verify ring40 --proof ring40.proof.gz"
        })
public final class VerifyCommand extends DatabaseAction implements Schedulable {
    private static final int MOST_LISTED = 20;

    @CommandLine.Option(
            names = "--certificate",
            paramLabel = "FILE",
            order = 2,
            description =
                    "If a finished tower or rings run passes, write its moves as a grammar that anyone can check.")
    private @Nullable Path certificate;

    @CommandLine.Option(
            names = "--proof",
            paramLabel = "FILE",
            order = 3,
            description =
                    "If a proved run passes, write its proof that nothing is shorter; gzipped if FILE ends in .gz.")
    private @Nullable Path proof;

    @CommandLine.Option(
            names = "--yes",
            order = 4,
            description = "Let --certificate or --proof replace a file that is neither.")
    private boolean confirmed;

    @Override
    public List<Option<?>> options() {
        return Order.Verify.OPTIONS;
    }

    @Override
    public Request request() {
        return new Request("verify", "", values());
    }

    @Override
    public Integer call() {
        Order.Verify order = Order.Verify.of(values());
        boolean repair = order.repair();
        Optional<OutputFile> certificateFile = Optional.ofNullable(certificate).map(OutputFile::at);
        Optional<OutputFile> proofFile = Optional.ofNullable(proof).map(OutputFile::at);
        List<OutputFile> files =
                Stream.concat(certificateFile.stream(), proofFile.stream()).toList();
        if (files.stream().map(OutputFile::path).distinct().count() < files.size()) {
            throw new BadInputException(
                    "The certificate and the proof would both be " + proof + ". Give each a name of its own.");
        }
        files.stream()
                .filter(file -> !Evidence.mayReplace(file) && !confirmed)
                .forEach(file ->
                        confirm(file.name() + " exists, is not a certificate or a proof, and would be replaced."));
        List<Checkup> news = new ArrayList<>();
        int exitCode = withRuns(order.selection(), repair ? Access.WORK : Access.READ, (session, found) -> {
            if (!files.isEmpty() && found.ids().size() != 1) {
                throw new BadInputException("A certificate or a proof is of one run, and "
                        + found.ids().size() + " were chosen." + Differences.among(found.runs())
                        + " Give one id; 'benares report --evidence' writes them for many.");
            }
            Evidence evidence = new Evidence(session.services());
            List<Checkup> checkups = Checkup.of(session.services(), found, () -> false).stream()
                    .map(checkup -> repair && !checkup.isOk() ? repaired(session, checkup) : checkup)
                    .map(checkup -> proofFile
                            .filter(file -> checkup.isOk())
                            .map(file -> withProof(checkup, evidence, file))
                            .orElse(checkup))
                    .toList();
            news.addAll(Checkup.newsAmong(checkups, session.store()));
            checkups.stream()
                    .filter(Checkup::isOk)
                    .forEach(checkup -> certificateFile.ifPresent(
                            file -> evidence.writeCertificate(requireNonNull(checkup.run()), file)));
            return conclude(checkups, files);
        });
        // Only news is written, so that a sound database on a full or read-only disk can be checked.
        if (!news.isEmpty()) {
            record(session -> news.forEach(checkup -> checkup.record(session.store())));
        }
        return exitCode;
    }

    /** Writing a proof holds it to its record, and so is one more check. */
    private static Checkup withProof(Checkup checkup, Evidence evidence, OutputFile file) {
        try {
            evidence.writeProof(requireNonNull(checkup.run()), file);
            return checkup;
        } catch (MismatchException e) {
            return checkup.withRefutedProof(String.valueOf(e.getMessage()));
        }
    }

    private Checkup repaired(Session session, Checkup checkup) {
        terminal().say(text(checkup).replaceFirst(" Mend it with .*", "").strip());
        return checkup.repaired(session.services(), beginWork(session));
    }

    private int conclude(List<Checkup> checkups, List<OutputFile> files) {
        if (files.stream().anyMatch(OutputFile::isStandardOutput)) {
            terminal().say(text(checkups).strip());
        } else {
            print(() -> checkups.stream().map(VerifyCommand::json).toList(), () -> text(checkups));
        }
        return checkups.stream().allMatch(Checkup::isOk) ? ExitCode.DONE : ExitCode.FAILED;
    }

    private static String text(List<Checkup> checkups) {
        if (checkups.size() == 1) {
            return text(checkups.get(0));
        }
        List<Checkup> bad = checkups.stream().filter(checkup -> !checkup.isOk()).toList();
        return bad.stream().map(VerifyCommand::text).collect(Collectors.joining()) + "Verified "
                + Figures.count(checkups.size(), "run") + ": "
                + (bad.isEmpty() ? "none" : Figures.count(bad.size())) + " damaged.\n"
                + checkups.stream()
                        .flatMap(checkup -> Stream.ofNullable(checkup.run()))
                        .map(VerifyCommand::failure)
                        .collect(Collectors.joining());
    }

    private static String text(Checkup checkup) {
        Run run = checkup.run();
        if (run == null) {
            return checkup.found().problems().get(0).message() + "\n";
        }
        return checkup.isOk()
                ? sound(run, checkup.found())
                : damaged(run, checkup.found().problems());
    }

    private static Json json(Checkup checkup) {
        Run run = checkup.run();
        Inspection result = checkup.found();
        if (run == null) {
            return new Json()
                    .with("id", checkup.id())
                    .with("ok", false)
                    .with(
                            "problems",
                            List.of(new Json()
                                    .with("message", result.problems().get(0).message())));
        }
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
                + ", checksum " + run.checksum() + ". " + result.method() + "\n" + failure(run);
    }

    private static String failure(Run run) {
        return Mishaps.failureOf(run)
                .map(failure -> "Run " + run.id() + " has failed: " + failure + "\n")
                .orElse("");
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
