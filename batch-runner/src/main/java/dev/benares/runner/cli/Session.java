package dev.benares.runner.cli;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.BadInputException;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunStatus;
import dev.benares.report.runs.Sweep;
import dev.benares.report.text.RaceTable;
import dev.benares.report.text.RunFacts;
import dev.benares.report.text.Wrapping;
import dev.benares.runner.app.HeldRuns;
import dev.benares.runner.app.Queries;
import dev.benares.runner.app.WorkOptions;
import dev.benares.runner.batch.Services;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.Location;
import dev.benares.runner.kind.Milestones;
import dev.benares.runner.kind.RunKind;
import dev.benares.runner.kind.RunKinds;
import dev.benares.runner.kind.SearchRoom;
import dev.benares.runner.kind.boards.BoardsKind;
import dev.benares.runner.kind.census.CensusKind;
import dev.benares.runner.kind.moves.MovesKind;
import dev.benares.runner.schedule.ScheduleBook;
import dev.benares.runner.store.Runs;
import dev.benares.runner.store.Store;
import dev.benares.runner.watch.DirectNotices;
import dev.benares.runner.watch.Health;
import dev.benares.runner.watch.Lookout;
import dev.benares.runner.watch.Receiver;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A command's open database, and the application on it. */
public final class Session implements AutoCloseable {
    private final Action command;
    private final Services services;
    private final Suspension suspension;
    private final ScheduleBook agenda;

    private Session(Action command, Database database) {
        Environment environment = command.root().environment();
        RunKinds kinds = kinds(environment.puzzles(), command.root().searchRoom(), environment.moreKinds());
        this.command = command;
        this.services = new Services(
                Store.of(database, kinds, environment.clock()),
                kinds,
                environment.puzzles(),
                environment.clock(),
                environment.signals().pause(),
                command.root().searchRoom());
        this.agenda = new ScheduleBook(services, words -> Cli.order(environment, words));
        this.suspension = environment.signals().guard(database);
    }

    /** The one list of the kinds of run. */
    public static RunKinds kinds(Function<PuzzleSpec, Puzzle> puzzles, SearchRoom room, List<RunKind> more) {
        return new RunKinds(Stream.concat(
                        Stream.of(new MovesKind(puzzles, room), new BoardsKind(room.folder()), new CensusKind(room)),
                        more.stream())
                .toList());
    }

    /** Opens the database, making it if need be, for the length of the work. */
    public static int with(Action command, Access access, ToIntFunction<Session> work) {
        try (Database database = Database.open(command.root().database(), access, command.terminal()::say);
                Session session = new Session(command, database)) {
            return work.applyAsInt(session);
        }
    }

    /** The same, and the receivers are told if the database cannot be used. */
    public static int with(Action command, Access access, List<Receiver> receivers, ToIntFunction<Session> work) {
        try {
            return with(command, access, work);
        } catch (RuntimeException e) {
            if (!receivers.isEmpty()) {
                new DirectNotices(receivers, command.clock())
                        .tellOfUnusable(
                                command.root().database(),
                                e,
                                command.root().searchRoom().folder());
            }
            throw e;
        }
    }

    /** For work on a run that must be there already, if one is named: a slip in the path makes no new database. */
    public static int holding(
            @Nullable String run,
            Action command,
            Access access,
            List<Receiver> receivers,
            ToIntFunction<Session> work) {
        Location location = command.root().database();
        if (run != null && !location.exists()) {
            throw new BadInputException("There is no run '" + run + "', for there is no database at " + location
                    + " yet. Check --db, or begin with 'benares solve hanoi --disks 20'.");
        }
        return with(command, access, receivers, work);
    }

    public Services services() {
        return services;
    }

    public Store store() {
        return services.store();
    }

    public Queries queries() {
        return new Queries(services, agenda);
    }

    public Health health() {
        return new Health(services, agenda);
    }

    public ScheduleBook agenda() {
        return agenda;
    }

    public void printRuns(List<Run> runs) {
        command.print(() -> queries().json(runs), () -> queries().table(runs, command.columns()));
    }

    /** Names the runs that a list has left out, and returns the exit code: a failure if any run is damaged. */
    public int nameDamaged(Runs.Found found) {
        found.damaged().forEach(run -> command.terminal().say(String.valueOf(run.getMessage())));
        return found.damaged().isEmpty() && found.runs().stream().allMatch(run -> run.damage() == null)
                ? ExitCode.DONE
                : ExitCode.FAILED;
    }

    /** From now on a signal pauses the work, rather than ending it. */
    public Progress beginWork() {
        command.root().environment().signals().awaitWork();
        return new Progress(
                command.terminal(),
                command.root().isVerbose(),
                command.root().columns(command.terminal().errIsTerminal()),
                run -> new Milestones(store(), services.kindOf(run), run).next());
    }

    /** Watches for trouble and tells the receivers, until it is closed. */
    public Lookout lookout(List<Receiver> receivers) {
        return new Lookout(health(), receivers, command.terminal()::say);
    }

    /** Works on the runs that {@code choice} takes on, prints their summary, and returns the exit code. */
    public int work(WorkOptions options, List<Receiver> receivers, Consumer<HeldRuns> choice) {
        try (Lookout unused = receivers.isEmpty() ? null : lookout(receivers)) {
            return work(options, choice);
        }
    }

    private int work(WorkOptions options, Consumer<HeldRuns> choice) {
        HeldRuns.Result result;
        try (HeldRuns held = new HeldRuns(services, options, beginWork())) {
            choice.accept(held);
            result = held.work();
        }
        List<Run> runs = result.runs();
        command.print(
                () -> queries().json(runs),
                () -> queries().table(runs, command.columns())
                        + (runs.size() == 1
                                ? queries()
                                        .look(runs.get(0).id(), (run, view) -> view.findings(command.columns()))
                                        .orElse("")
                                : RaceTable.of(runs, command.columns())
                                        + Sweep.among(runs).stream()
                                                .filter(Sweep::isOpenQuestion)
                                                .map(sweep -> "\n"
                                                        + Wrapping.of(RunFacts.text(sweep.facts()), command.columns()))
                                                .collect(Collectors.joining())));
        List<Run> unfinished = runs.stream()
                .filter(run -> !run.isCompleted() && run.status() != RunStatus.FAILED)
                .toList();
        if (!unfinished.isEmpty()) {
            command.terminal()
                    .say("Paused. To go on: benares resume "
                            + (unfinished.size() == 1 ? unfinished.get(0).id() : "--all"));
        }
        return result.failed() ? ExitCode.FAILED : ExitCode.DONE;
    }

    @Override
    public void close() {
        suspension.close();
    }
}
