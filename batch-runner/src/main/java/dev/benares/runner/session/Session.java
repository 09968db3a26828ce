package dev.benares.runner.session;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.runner.app.Queries;
import dev.benares.runner.database.Database;
import dev.benares.runner.kind.RunKind;
import dev.benares.runner.kind.RunKinds;
import dev.benares.runner.kind.boards.BoardsKind;
import dev.benares.runner.kind.census.CensusKind;
import dev.benares.runner.kind.moves.MovesKind;
import dev.benares.runner.schedule.ScheduleBook;
import dev.benares.runner.services.Pause;
import dev.benares.runner.services.Services;
import dev.benares.runner.settings.SearchRoom;
import dev.benares.runner.settings.Settings;
import dev.benares.runner.store.Store;
import dev.benares.runner.watch.Health;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** An open database, and the application on it. */
public record Session(Services services, ScheduleBook schedules) {
    /** What the application takes from its process, so that tests can give their own. */
    public record Host(Settings settings, Clock clock, Function<PuzzleSpec, Puzzle> puzzles, List<RunKind> moreKinds) {
        /** The one list of the kinds of run. */
        public RunKinds kinds() {
            SearchRoom room = settings.room();
            return new RunKinds(Stream.concat(
                            Stream.of(
                                    new MovesKind(puzzles, room), new BoardsKind(room.folder()), new CensusKind(room)),
                            moreKinds.stream())
                    .toList());
        }
    }

    public static Session on(Database database, Host host, Pause pause) {
        RunKinds kinds = host.kinds();
        Services services = new Services(
                Store.of(database, kinds, host.clock()),
                kinds,
                host.puzzles(),
                host.clock(),
                pause,
                host.settings(),
                ConcurrentHashMap.newKeySet());
        return new Session(services, new ScheduleBook(services));
    }

    public Store store() {
        return services.store();
    }

    public Queries queries() {
        return new Queries(services, schedules);
    }

    public Health health() {
        return new Health(services, schedules);
    }
}
