package dev.benares.runner.cli;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Option;
import dev.benares.core.runs.Run;
import dev.benares.runner.app.Selection;
import dev.benares.runner.batch.WorkListener;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.Location;
import dev.benares.runner.kind.Milestones;
import dev.benares.runner.session.Session;
import dev.benares.runner.store.Runs;
import dev.benares.runner.watch.DirectNotices;
import dev.benares.runner.watch.Receiver;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** A command that opens the database. */
public abstract class DatabaseAction extends Action {
    /** The operand of a command that is about one run. */
    protected static final Option<String> RUN =
            Option.text(Option.OPERAND, "RUN", "Give a run's id, its name, or latest.");

    /** Opens the database, making it if need be, for the length of the work. */
    protected final int withSession(Access access, ToIntFunction<Session> work) {
        return withSession(access, List.of(), work);
    }

    /** The same, and the receivers are told if the database cannot be used. */
    protected final int withSession(Access access, List<Receiver> receivers, ToIntFunction<Session> work) {
        Environment environment = root().environment();
        Location location = root().database();
        try (Database database = Database.open(location, access, terminal()::say);
                Suspension unused = environment.signals().guard(database)) {
            return work.applyAsInt(Session.on(
                    database, environment.host(), environment.signals().pause()));
        } catch (RuntimeException e) {
            if (!receivers.isEmpty()) {
                new DirectNotices(receivers, clock())
                        .tellOfUnusable(location, e, root().settings().room().folder());
            }
            throw e;
        }
    }

    /** A run that is named must be there already, so a slip in the path makes no new database. */
    protected final void requireDatabaseFor(@Nullable String run) {
        if (run != null && !root().database().exists()) {
            throw new BadInputException("There is no run '" + run + "', for there is no database at "
                    + root().database() + " yet. Check --db, or begin with 'benares demo'.");
        }
    }

    protected final int withRun(Access access, ToIntBiFunction<Session, Run> work) {
        String reference = values().get(RUN);
        requireDatabaseFor(reference);
        return withSession(
                access,
                session -> work.applyAsInt(session, session.store().runs().selectOne(reference)));
    }

    protected final int withRuns(Selection selection, Access access, ToIntBiFunction<Session, Runs.Found> work) {
        selection.references().forEach(this::requireDatabaseFor);
        return withSession(access, session -> work.applyAsInt(session, selection.in(session.services())));
    }

    /** For a list: a run whose row is damaged is named and left out, unless it was asked for. */
    protected final int listRuns(BiConsumer<Session, List<Run>> work) {
        Selection selection = Selection.of(values());
        return withRuns(selection, Access.READ, (session, found) -> {
            Runs.Found shown = new Runs.Found(
                    session.queries().shown(selection.references().isEmpty() ? found.runs() : found.sound()),
                    found.damaged());
            work.accept(session, shown.runs());
            return nameDamaged(shown);
        });
    }

    protected final void printRuns(Session session, List<Run> runs) {
        print(() -> session.queries().json(runs), () -> session.queries().table(runs, columns()));
    }

    /** Names the runs that a list has left out, and returns the exit code: a failure if any run is damaged. */
    protected final int nameDamaged(Runs.Found found) {
        found.damaged().forEach(run -> terminal().say(String.valueOf(run.getMessage())));
        return found.damaged().isEmpty() && found.runs().stream().allMatch(run -> run.damage() == null)
                ? ExitCode.DONE
                : ExitCode.FAILED;
    }

    /** From now on a signal pauses the work, rather than ending it. */
    protected final WorkListener beginWork(Session session) {
        root().environment().signals().awaitWork();
        return new Progress(
                terminal(),
                root().isVerbose(),
                root().columns(terminal().errIsTerminal()),
                run -> new Milestones(session.store(), session.services().kinds(), run).next());
    }
}
