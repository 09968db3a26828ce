package dev.benares.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.options.Values;
import dev.benares.core.puzzle.PegNaming;
import dev.benares.core.puzzle.Proofs;
import dev.benares.core.puzzle.QuickSearch;
import dev.benares.core.puzzle.hanoi.Hanoi;
import dev.benares.core.search.Renaming;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PegNamingTest {
    private static final Hanoi HANOI = new Hanoi();

    private static String keyOf(PuzzleSpec spec) {
        return HANOI.searchKey(PegNaming.CANONICAL.of(spec).searched());
    }

    @Test
    void theAtlasSharesItsSearchesAndEachTowerKeepsItsCount() {
        List<PuzzleSpec> atlas =
                HANOI.variants(new Values(Map.of("pegs", List.of("4"), "arcs", List.of("all")))).stream()
                        .map(variant -> Proofs.searched(variant.apply(3)))
                        .toList();
        assertThat(atlas).hasSize(821);
        // The cyclic rule keeps its names, and so has a search apart from the other rings.
        assertThat(atlas.stream().map(PegNamingTest::keyOf).distinct()).hasSize(287 + 1);
        try (QuickSearch renamed = new QuickSearch();
                QuickSearch own = new QuickSearch()) {
            for (PuzzleSpec spec : atlas) {
                Puzzle puzzle = HANOI.puzzle(spec, renamed.solve(spec));
                assertThat(puzzle.allMoves().count()).as("%s", spec).isEqualTo(own.distance(spec));
                assertThat(new Solver(puzzle, SolvingMethod.COMPOSED, false)
                                .solve(puzzle.allMoves(), () -> false)
                                .stretch()
                                .end())
                        .isEqualTo(puzzle.goal());
            }
        }
    }

    @Test
    void towersThatDifferOnlyInTheirNamesHaveOneSearch() {
        Random random = new Random(8);
        for (int trial = 0; trial < 100; trial++) {
            int pegs = 5 + trial % 4;
            PuzzleSpec spec = RandomTowers.tower(
                    2, pegs, RandomTowers.next(pegs, 1, random).arcs(), "A", "B");
            PuzzleSpec other = RandomTowers.shuffled(spec, random);
            if (spec.rule().equals(Hanoi.OWN_ARCS) && other.rule().equals(Hanoi.OWN_ARCS)) {
                assertThat(keyOf(other)).as("%s", spec).isEqualTo(keyOf(spec));
            }
        }
    }

    @Test
    void namedRulesAndScatteredDisksKeepTheirNames() {
        assertThat(Stream.of(
                        RandomTowers.tower(3, 4, "AB,BC,CD,DA", "C", "B"),
                        RandomTowers.tower(3, 4, "A-B,B-C,C-D", "B", "D"),
                        RandomTowers.tower(3, 4, "A-B,A-C,A-D", "B", "D"),
                        RandomTowers.tower(3, 3, "A-B,B-C,A-C", "B", "A"),
                        RandomTowers.tower(3, 3, "AC,CB,BA", "3/2/1", "B"),
                        RandomTowers.tower(3, 3, "AC,CB,BA", "A", "3/2/1")))
                .allMatch(spec -> PegNaming.CANONICAL.of(spec).equals(Renaming.none(spec)));
    }
}
