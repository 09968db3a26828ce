package dev.benares.core.engine;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.Reference;
import dev.benares.core.grammar.GrammarText;
import dev.benares.core.moves.Stretch;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.QuickSearch;
import dev.benares.core.search.SolutionSearch;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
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
    private static PuzzleSpec tower(int disks, int pegs, String arcs, String start, String goal) {
        PuzzleSpec asked = new PuzzleSpec("hanoi", disks, "arcs", pegs, start, goal, null, arcs);
        return Families.of(asked).spelled(Families.of(asked).spelled(asked).searched());
    }

    private static String randomPosition(int disks, int pegs, Random random) {
        if (random.nextInt(3) == 0) {
            return Character.toString('A' + random.nextInt(pegs));
        }
        String[] stacks = Collections.nCopies(pegs, "").toArray(String[]::new);
        for (int disk = disks; disk > 0; disk--) {
            stacks[random.nextInt(pegs)] += disk + " ";
        }
        return String.join("/", stacks);
    }

    /** A third of the sets of arcs are made the same under a turn of the pegs, and a third two-way, so that symmetries come in. */
    private static String randomArcs(int pegs, Random random) {
        List<String> arcs = new ArrayList<>();
        int style = random.nextInt(3);
        for (int count = 1 + random.nextInt(style == 0 ? 2 : 2 * pegs); count > 0; count--) {
            int from = random.nextInt(pegs);
            int to = (from + 1 + random.nextInt(pegs - 1)) % pegs;
            for (int turn = 0; turn < (style == 0 ? pegs : 1); turn++) {
                arcs.add(Character.toString('A' + (from + turn) % pegs)
                        + (style == 1 ? "-" : "")
                        + Character.toString('A' + (to + turn) % pegs));
            }
        }
        return String.join(",", arcs);
    }

    @ParameterizedTest
    @CsvSource({"3,7,150", "4,6,200", "5,5,80", "6,4,50"})
    void agreesWithABreadthFirstSearchAndItsSolutionsAreLegal(int pegs, int mostDisks, int trials) {
        Random random = new Random(pegs);
        int solved = 0;
        for (int trial = 0; trial < trials; trial++) {
            int disks = random.nextInt(mostDisks + 1);
            PuzzleSpec spec = tower(
                    disks,
                    pegs,
                    randomArcs(pegs, random),
                    randomPosition(disks, pegs, random),
                    randomPosition(disks, pegs, random));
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
