package dev.benares.runner.kind.moves.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.SolutionSource;
import dev.benares.core.puzzle.Families;
import dev.benares.core.search.Renaming;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BriefSearchesTest {
    private static final long MEMORY = 4 << 20;
    private static final List<String> MORE_ARCS = List.of("AC", "AD", "BA", "BD", "CA", "CB");

    private final BriefSearches searches = new BriefSearches(64 << 20);
    private Instant now = Instant.EPOCH;

    /** The ring, with the arcs whose bits are set in {@code number}. */
    private static PuzzleSpec tower(int number, int disks) {
        String arcs = IntStream.range(0, MORE_ARCS.size())
                .filter(bit -> (number >> bit & 1) != 0)
                .mapToObj(bit -> "," + MORE_ARCS.get(bit))
                .reduce("AB,BC,CD,DA", String::concat);
        PuzzleSpec asked = new PuzzleSpec("hanoi", disks, "arcs", 4, null, null, null, arcs, SolutionSource.SEARCH);
        return Families.of(asked).spelled(asked);
    }

    /** Returns whether its search had been kept. */
    private boolean solve(PuzzleSpec spec) {
        BriefSearch shared = searches.take(spec);
        boolean kept = shared.search().knows(spec, 1);
        shared.search().solve(Renaming.none(spec), () -> {});
        searches.keep(shared, MEMORY, now);
        assertThat(searches.bytes()).isLessThanOrEqualTo(MEMORY / 2);
        return kept;
    }

    private long keptOfAll(int disks) {
        return IntStream.range(1, 64)
                .filter(number -> solve(tower(number, disks)))
                .count();
    }

    @Test
    void seriesThatTakeTurnsFindSomeSearchesKeptThoughNotAllFit() {
        assertThat(keptOfAll(1)).isZero();
        assertThat(keptOfAll(2)).isBetween(4L, 62L);
        assertThat(keptOfAll(3)).isBetween(4L, 62L);
    }

    @Test
    void theLargestSearchStaysForItsNextGoalAndIsThenTheFirstToGo() {
        keptOfAll(1);
        solve(tower(0, 10));
        assertThat(solve(tower(0, 10))).isTrue();
        keptOfAll(1);
        assertThat(solve(tower(0, 10))).isFalse();
    }

    @Test
    void aSearchThatDoesNotFitDisplacesNoOther() {
        solve(tower(1, 1));
        solve(tower(0, 26));
        assertThat(solve(tower(0, 1))).isFalse();
        assertThat(solve(tower(1, 1))).isTrue();
    }

    @Test
    void searchesThatNothingHasNeededForLongMakeWay() {
        solve(tower(1, 1));
        now = now.plus(BriefSearches.LONGEST_IDLE).plusSeconds(1);
        solve(tower(2, 1));
        assertThat(solve(tower(1, 1))).isFalse();
        assertThat(solve(tower(2, 1))).isTrue();
    }

    @Test
    void twoThatAskAtOnceGetASearchEachAndOneIsKept() {
        solve(tower(1, 1));
        BriefSearch one = searches.take(tower(1, 2));
        BriefSearch other = searches.take(tower(1, 2));
        assertThat(one).isNotSameAs(other);
        searches.keep(one, MEMORY, now);
        searches.keep(other, MEMORY, now);
        assertThat(searches.bytes()).isEqualTo(other.bytes());
        searches.clear();
        assertThat(searches.bytes()).isZero();
    }
}
