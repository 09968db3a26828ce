package dev.benares.runner.cli.runs;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Words;
import dev.benares.core.options.Option;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.runner.cli.DatabaseAction;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.database.Access;
import dev.benares.runner.kind.MoveFormat;
import dev.benares.runner.kind.MoveLines;
import dev.benares.runner.kind.MoveListing;
import dev.benares.runner.kind.moves.MovesTask;
import dev.benares.runner.session.Session;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Prints stored moves. */
@Command(
        name = "moves",
        description = "Print a run's stored moves: a screenful on a terminal, all of them into a pipe or a file.",
        footer = {"  benares moves latest", "  benares moves legend --from 1e9 --count 100 --format csv"})
public final class MovesCommand extends DatabaseAction {

    private static final BigInteger SCREENFUL = BigInteger.valueOf(20);

    @CommandLine.Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 40,
            description = "text (default), csv or jsonl.")
    private @Nullable MoveFormat format;

    @Override
    public List<Option<?>> options() {
        return List.of(RUN, MovesTask.FROM, MovesTask.COUNT);
    }

    @Override
    public Integer call() {
        return withRun(Access.READ, this::act);
    }

    private int act(Session session, Run run) {
        MoveListing listing = session.services().kinds().moves(session.store(), run);
        MoveRange chosen = MovesTask.storedWindow(run, values());
        MoveRange shown = !values().has(MovesTask.COUNT) && terminal().outIsTerminal()
                ? chosen.intersection(new MoveRange(chosen.first(), SCREENFUL))
                : chosen;
        if (run.plan().isComposed()) {
            terminal().say("These moves are read from " + run.label() + ".");
        }
        try {
            MoveLines lines = new MoveLines(terminal().out(), format());
            listing.print(shown, lines);
            lines.end();
        } catch (MoveLines.OutputClosed e) {
            return ExitCode.DONE;
        }
        if (!shown.equals(chosen)) {
            terminal()
                    .say("... and " + Figures.count(chosen.count().subtract(shown.count()))
                            + " more. Choose others with --from and --count.");
        }
        return ExitCode.DONE;
    }

    private MoveFormat format() {
        if (root().wantsJson() && format != null && format != MoveFormat.JSON) {
            throw new BadInputException("Both --json and --format " + Words.of(format) + " were given. Choose one.");
        }
        return root().wantsJson() ? MoveFormat.JSON : requireNonNullElse(format, MoveFormat.TEXT);
    }
}
