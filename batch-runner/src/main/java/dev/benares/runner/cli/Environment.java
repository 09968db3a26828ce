package dev.benares.runner.cli;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.runner.kind.RunKind;
import dev.benares.runner.session.Session;
import dev.benares.runner.settings.Settings;
import java.time.Clock;
import java.util.List;
import java.util.function.Function;

/** All that commands take from outside, so that tests can give their own. */
public record Environment(
        Terminal terminal,
        Settings settings,
        Clock clock,
        Function<PuzzleSpec, Puzzle> puzzles,
        Signals signals,
        List<RunKind> moreKinds) {
    public Session.Host host() {
        return new Session.Host(settings, clock, puzzles, moreKinds);
    }
}
