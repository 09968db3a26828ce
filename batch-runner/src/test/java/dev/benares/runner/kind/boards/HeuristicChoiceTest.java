package dev.benares.runner.kind.boards;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.puzzle.slide.Heuristic;
import dev.benares.core.puzzle.slide.search.SearchState;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class HeuristicChoiceTest {
    private final HeuristicChoice choice = new HeuristicChoice(heuristic -> heuristic == Heuristic.LARGE ? 1e8 : 1e6);

    private static SearchState after(long nodes) {
        return new SearchState(40, SearchState.START.parts(), nodes, null);
    }

    @Test
    void oneBoardEarnsTablesAsItsSearchGrows() {
        assertThat(LongStream.of(0, 999_999, 1_000_000, 100_000_000).mapToObj(nodes -> choice.choose(after(nodes), 0)))
                .containsExactly(Heuristic.MANHATTAN, Heuristic.MANHATTAN, Heuristic.SMALL, Heuristic.LARGE);
    }

    @Test
    void aLongFileEarnsThemOnceItHasShownWhatItsBoardsCost() {
        choice.note(50_000);
        assertThat(choice.choose(after(0), 100_000)).isEqualTo(Heuristic.MANHATTAN);
        choice.note(50_000);
        assertThat(choice.choose(after(0), 1)).isEqualTo(Heuristic.MANHATTAN);
        assertThat(choice.choose(after(0), 100)).isEqualTo(Heuristic.SMALL);
    }
}
