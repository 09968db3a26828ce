package dev.benares.runner.cli;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.options.Option;
import dev.benares.core.runs.Run;
import dev.benares.runner.app.Checkup;
import dev.benares.runner.app.Selection;
import dev.benares.runner.batch.WorkListener;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.Location;
import dev.benares.runner.kind.Milestones;
import dev.benares.runner.services.Failures;
import dev.benares.runner.session.Session;
import dev.benares.runner.store.Runs;
import dev.benares.runner.watch.DirectNotices;
import dev.benares.runner.watch.Receiver;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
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
        Set<Long> suspects = ConcurrentHashMap.newKeySet();
        try (Database database = Database.open(location, access, terminal()::say);
                Suspension unused = environment.signals().guard(database)) {
            Session session = Session.on(
                    database, environment.host(), environment.signals().pause());
            try {
                return work.applyAsInt(session);
            } finally {
                suspects.addAll(session.services().suspects());
            }
        } catch (RuntimeException e) {
            if (!receivers.isEmpty()) {
                new DirectNotices(receivers, clock())
                        .tellOfUnusable(location, e, root().settings().room().folder());
            }
            throw e;
        } finally {
            if (!suspects.isEmpty()) {
                record(session -> Checkup.recordSuspects(session.services(), suspects));
            }
        }
    }

    /** Writes down what a command that only reads has found. That may fail, as on a full or read-only disk, without failing the command. */
    protected final void record(Consumer<Session> findings) {
        try {
            withSession(Access.BRIEF, session -> {
                findings.accept(session);
                return ExitCode.DONE;
            });
        } catch (RuntimeException e) {
            terminal().say("'benares status' will not know of this: " + Failures.describe(e));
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
        return withSession(access, session -> {
            Run run = session.store().references().selectOne(reference);
            try {
                return work.applyAsInt(session, run);
            } catch (MismatchException e) {
                session.services().suspects().add(run.id());
                throw e;
            }
        });
    }

    protected final int withRuns(Selection selection, Access access, ToIntBiFunction<Session, Runs.Found> work) {
        selection.references().forEach(this::requireDatabaseFor);
        return withSession(access, session -> work.applyAsInt(session, selection.in(session.services())));
    }

    /** For a list: a run whose row is damaged is named and left out, unless it was asked for. */
    protected final int listRuns(BiConsumer<Session, List<Run>> work) {
        return listFound((session, found) -> work.accept(session, found.runs()));
    }

    /** As {@link #listRuns}, for work that also tells of the runs that were left out. */
    protected final int listFound(BiConsumer<Session, Runs.Found> work) {
        Selection selection = Selection.of(values());
        return withRuns(selection, Access.READ, (session, found) -> {
            Runs.Found shown = new Runs.Found(
                    session.queries().shown(selection.references().isEmpty() ? found.runs() : found.sound()),
                    found.damaged());
            work.accept(session, shown);
            return Math.max(
                    nameDamaged(shown), session.services().suspects().isEmpty() ? ExitCode.DONE : ExitCode.FAILED);
        });
    }

    protected final void printRuns(Session session, List<Run> runs) {
        print(() -> session.queries().json(runs), () -> session.queries().table(runs, columns()));
    }

    /** Names the runs that a list has left out, and returns the exit code: a failure if any run is damaged. */
    protected final int nameDamaged(Runs.Found found) {
        found.damageReports().forEach(terminal()::say);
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
