package dev.benares.core.engine;

import static dev.benares.core.engine.RandomTowers.tower;
import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.Reference;
import dev.benares.core.grammar.GrammarText;
import dev.benares.core.memory.PageSource;
import dev.benares.core.moves.Stretch;
import dev.benares.core.options.Values;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.Proofs;
import dev.benares.core.puzzle.QuickSearch;
import dev.benares.core.puzzle.Usage;
import dev.benares.core.puzzle.Verb;
import dev.benares.core.search.Costs;
import dev.benares.core.search.SolutionSearch;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest {

    @ParameterizedTest
    @CsvSource({"3,7,150", "4,6,200", "5,5,80", "6,4,50"})
    void agreesWithABreadthFirstSearchAndItsSolutionsAreLegal(int pegs, int mostDisks, int trials) {
        Random random = new Random(pegs);
        int solved = 0;
        for (int trial = 0; trial < trials; trial++) {
            int disks = random.nextInt(mostDisks + 1);
            PuzzleSpec spec = RandomTowers.next(pegs, disks, random);
            try (QuickSearch search = new QuickSearch()) {
                SolutionSearch.Found found = search.solve(spec);
                Puzzle puzzle = Families.of(spec).searchable().puzzle(spec, found);
                Integer distance = BruteForce.distancesFrom(puzzle.start().places(), spec)
                        .get(puzzle.goal().places());
                assertThat(found.distance())
                        .as("%s", spec)
                        .isEqualTo(distance == null ? null : BigInteger.valueOf(distance));
                if (distance != null) {
                    Stretch played = new Solver(puzzle, SolvingMethod.BLOCKS, true)
                            .solve(puzzle.allMoves(), () -> false)
                            .stretch();
                    assertThat(played.end()).isEqualTo(puzzle.goal());
                    assertThat(GrammarText.read(GrammarText.write(found.solution()))
                                    .expand())
                            .isEqualTo(found.solution().expand());
                    solved++;
                }
            }
        }
        assertThat(solved).isBetween(trials / 3, trials - 1);
    }

    @Test
    void narrowCostsStayExactBeyondTheirWidth() {
        Costs costs = new Costs(PageSource::inMemory, true);
        long cost = 1;
        int[] row = new int[1];
        for (int doubled = 0; doubled < 70; doubled++) {
            costs.write(costs.add(cost, cost), row, 0);
            cost = costs.read(row, 0);
        }
        assertThat(costs.valueOf(costs.subtract(cost, 1)))
                .isEqualTo(ONE.shiftLeft(70).subtract(ONE));
    }

    @Test
    void theAtlasEqualsAPlainSearchAndEachTaskItsReverse() {
        Usage usage = Families.usage(Verb.SOLVE, "hanoi");
        Values values = new Values(Map.of("arcs", List.of("all"), "pegs", List.of("3,4"), "disks", List.of("3")));
        List<PuzzleSpec> tasks =
                usage.family().specs(values).map(Proofs::searched).toList();
        assertThat(tasks).hasSize(18 + 821).doesNotHaveDuplicates();
        try (QuickSearch search = new QuickSearch()) {
            for (PuzzleSpec task : tasks) {
                String last = Character.toString('A' + task.pegs() - 1);
                assertThat(search.distance(task))
                        .as("%s", task)
                        .isEqualTo(BruteForce.distancesFrom("000", task)
                                .get(Integer.toString(task.pegs() - 1).repeat(3))
                                .intValue());
                assertThat(search.distance(tower(5, task.pegs(), task.arcs(), "A", last)))
                        .isEqualTo(search.distance(
                                tower(5, task.pegs(), task.arcs().replaceAll("(\\w)(\\w)", "$2$1"), last, "A")));
            }
        }
    }

    @Test
    void costsOutgrowALong() {
        for (PuzzleSpec spec : List.of(tower(64, 3, "A-B,B-C", null, null), tower(64, 4, "A-B,B-C", null, "C"))) {
            Puzzle puzzle = Families.puzzle(spec);
            assertThat(new Solver(puzzle, SolvingMethod.COMPOSED, false)
                            .solve(puzzle.allMoves(), () -> false)
                            .stretch()
                            .range()
                            .count())
                    .isEqualTo(BigInteger.valueOf(3).pow(64).subtract(ONE));
        }
    }

    @Test
    @Tag("campaign")
    void agreesWithThePublishedCounts() {
        Map<String, Integer> reach = Map.of(
                "four-in-a-row",
                13,
                "star-centre-to-leaf",
                13,
                "star-leaf-to-leaf",
                13,
                "complete5",
                8,
                "complete6",
                7);
        int compared = 0;
        try (QuickSearch search = new QuickSearch()) {
            for (String[] row : Reference.rows("hanoi-graphs.csv")) {
                // The arcs are one quoted cell, with commas in it.
                int last = row.length - 1;
                int disks = Integer.parseInt(row[last - 1]);
                if (disks <= reach.getOrDefault(row[0], disks)) {
                    String arcs =
                            String.join(",", List.of(row).subList(3, last - 3)).replace("\"", "");
                    assertThat(search.distance(
                                    tower(disks, Integer.parseInt(row[2]), arcs, row[last - 3], row[last - 2])))
                            .as(String.join(",", row))
                            .hasToString(row[last]);
                    compared++;
                }
            }
        }
        assertThat(compared).isGreaterThan(600 + 3 * 21);
    }

    @Test
    void aMeetingOnATreeAgreesToo() {
        Random random = new Random(7);
        for (int trial = 0; trial < 100; trial++) {
            int pegs = 3 + random.nextInt(3);
            String arcs = IntStream.range(1, pegs)
                    .mapToObj(
                            peg -> Character.toString('A' + peg) + "-" + Character.toString('A' + random.nextInt(peg)))
                    .collect(Collectors.joining(","));
            Puzzle puzzle = Families.puzzle(tower(
                    1 + random.nextInt(9 - pegs),
                    pegs,
                    arcs,
                    Character.toString('A' + random.nextInt(pegs)),
                    Character.toString('A' + random.nextInt(pegs))));
            Stretch played = new Solver(puzzle, SolvingMethod.BLOCKS, true)
                    .solve(puzzle.allMoves(), () -> false)
                    .stretch();
            assertThat(played.range().count())
                    .isEqualTo(BruteForce.distancesFrom(puzzle.start().places(), puzzle.spec())
                            .get(puzzle.goal().places())
                            .intValue());
        }
    }
}
