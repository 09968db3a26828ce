package dev.benares.runner.services;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.runs.Run;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.backup.CopyCheck;
import dev.benares.runner.kind.RunKind;
import dev.benares.runner.kind.RunKinds;
import dev.benares.runner.settings.SearchRoom;
import dev.benares.runner.settings.Settings;
import dev.benares.runner.store.Store;
import java.time.Clock;
import java.util.Set;
import java.util.function.Function;

/**
 * What all work in this process draws on.
 *
 * @param pause is requested when the process is told to end
 * @param suspects the runs in which a reader has come upon damage that is not recorded yet
 */
public record Services(
        Store store,
        RunKinds kinds,
        Function<PuzzleSpec, Puzzle> puzzles,
        Clock clock,
        Pause pause,
        Settings settings,
        Set<Long> suspects) {
    public SearchRoom room() {
        return settings.room();
    }

    public Services with(Store otherStore, Pause otherPause) {
        return new Services(otherStore, kinds, puzzles, clock, otherPause, settings, suspects);
    }

    public CopyCheck copyCheck() {
        return new RunsCheck(kinds, clock);
    }

    public Database database() {
        return store.database();
    }

    public RunKind kindOf(Run run) {
        return kinds.of(run);
    }
}
