package dev.benares.runner.cli.input;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Words;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunStatus;
import dev.benares.runner.app.Selection;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.Session;
import dev.benares.runner.database.Access;
import dev.benares.runner.store.Runs;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ToIntBiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The runs that a command is about, where it takes any number. */
public final class RunChoice {
    @Parameters(paramLabel = "RUN", description = "Ids, names, ranges such as 4..13, or latest.")
    private List<String> references = new ArrayList<>();

    @Option(
            names = "--status",
            paramLabel = "S",
            order = 10,
            description = "Only those that are queued, running, paused, interrupted, completed or failed.")
    private List<String> statuses = new ArrayList<>();

    @Option(
            names = "--older-than",
            paramLabel = "DURATION",
            order = 11,
            description = "Only those that nobody has worked on for this long, such as 30d.")
    private @Nullable Duration olderThan;

    public Selection selection() {
        return new Selection(
                references,
                statuses.stream()
                        .flatMap(list -> Arrays.stream(list.split(",", -1)))
                        .map(word -> Words.parse(RunStatus.class, word))
                        .collect(Collectors.toSet()),
                olderThan);
    }

    /** For a command that takes every run only when it is told to. */
    public Selection selection(boolean all) {
        if (!all && references.isEmpty() && !selection().isFiltered()) {
            throw new BadInputException("No run was given. Name one, as in 'latest', or add --all.");
        }
        return selection();
    }

    public int with(Action command, Access access, ToIntBiFunction<Session, Runs.Found> work) {
        Selection selection = selection();
        return Session.holding(
                references.isEmpty() ? null : references.get(0),
                command,
                access,
                List.of(),
                session -> work.applyAsInt(session, selection.in(session.services())));
    }

    /** For a list: a damaged run is named and left out, unless it was asked for. */
    public int list(Action command, BiConsumer<Session, List<Run>> work) {
        return with(command, Access.READ, (session, found) -> {
            Runs.Found checked = new Runs.Found(
                    session.queries().shown(references.isEmpty() ? found.runs() : found.sound()), found.damaged());
            work.accept(session, checked.runs());
            return session.nameDamaged(checked);
        });
    }
}
