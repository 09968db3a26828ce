package dev.benares.runner.kind.census;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.SolutionSource;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    @Test
    void itsKeyIsTheOneThatReleasesHaveWritten() {
        PuzzleSpec spec =
                new PuzzleSpec("hanoi", 13, "cyclic", 4, null, null, null, "AB,BC,CD,DA", SolutionSource.SEARCH);
        assertThat(Snapshot.keyOf(spec))
                .isEqualTo(
                        "1 PuzzleSpec[family=hanoi, size=13, rule=cyclic, pegs=4, start=null, goal=null, box=null, arcs=AB,BC,CD,DA]");
    }
}
