package dev.benares.runner.kind.moves;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.Verifier;
import dev.benares.core.moves.Segment;
import dev.benares.core.referee.Playback;
import java.util.HashMap;
import java.util.Map;

/** The referees that go through a puzzle's stored moves, and the segments read so far. A second run costs them little. */
record Replay(Puzzle puzzle, Verifier verifier, Playback playback, Map<String, Segment> loaded) {
    Replay(Puzzle puzzle) {
        this(puzzle, new Verifier(puzzle), new Playback(puzzle.legality()), new HashMap<>());
    }
}
