package dev.benares.core.puzzle.slide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.puzzle.slide.patterns.PatternTables;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against a breadth-first search that has its own idea of cells and walls. */
class SlideBruteForceTest {
    private static Map<List<Integer>, Integer> distancesFrom(Board goal) {
        Shape shape = goal.box().shape();
        List<String> walls = List.of(goal.box().wallsText().split(","));
        List<Integer> start = Arrays.stream(goal.tiles()).boxed().toList();
        Map<List<Integer>, Integer> distances = new HashMap<>(Map.of(start, 0));
        Deque<List<Integer>> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            List<Integer> tiles = queue.poll();
            int blank = tiles.indexOf(0);
            for (int cell = 0; cell < tiles.size(); cell++) {
                if (touch(shape, cell, blank)
                        && !walls.contains((Math.min(cell, blank) + 1) + "-" + (Math.max(cell, blank) + 1))) {
                    List<Integer> next = new ArrayList<>(tiles);
                    Collections.swap(next, cell, blank);
                    if (distances.putIfAbsent(next, distances.get(tiles) + 1) == null) {
                        queue.add(next);
                    }
                }
            }
        }
        return distances;
    }

    private static boolean touch(Shape shape, int a, int b) {
        int columns = shape.columns();
        int layer = columns * shape.rows();
        return Math.abs(a % columns - b % columns)
                        + Math.abs(a % layer / columns - b % layer / columns)
                        + Math.abs(a / layer - b / layer)
                == 1;
    }

    private static void permute(List<Integer> tiles, int from, Consumer<List<Integer>> action) {
        if (from == tiles.size()) {
            action.accept(tiles);
        }
        for (int i = from; i < tiles.size(); i++) {
            Collections.swap(tiles, from, i);
            permute(tiles, from + 1, action);
            Collections.swap(tiles, from, i);
        }
    }

    private static void assertAgreesEverywhere(Board goal, int solveOneIn) {
        Box box = goal.box();
        Map<List<Integer>, Integer> distances = distancesFrom(goal);
        assertThat(Solvability.reachable(box, goal.blank())).as(box.toString()).isEqualTo(distances.size());
        List<PatternTables> tables = Stream.of(Heuristic.MANHATTAN, Heuristic.SMALL, Heuristic.LARGE)
                .map(heuristic -> Searches.tables(goal, heuristic))
                .toList();
        permute(new ArrayList<>(IntStream.range(0, box.cells()).boxed().toList()), 0, tiles -> {
            BoardTask task = new BoardTask(
                    "1", new Board(box, tiles.stream().mapToInt(tile -> tile).toArray()), goal, null);
            Integer distance = distances.get(tiles);
            assertThat(task.isSolvable()).as("%s in %s", tiles, box).isEqualTo(distance != null);
            if (distance != null && tiles.hashCode() % solveOneIn == 0) {
                byte[] moves = Searches.solved(task, tables.get(distance > 30 ? 1 + distance % 2 : distance % 3))
                        .solution();
                assertThat(SlideReferee.replay(task, moves))
                        .as("%s in %s", tiles, box)
                        .hasSize(distance);
                assertThat(distance - task.predicted()).isNotNegative().isEven();
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"1x2", "1x5", "4x1", "2x2", "2x3", "3x2", "2x4", "2x2x2"})
    void openBoxes(String shape) {
        assertAgreesEverywhere(Board.blankLast(Box.parse(shape)), 1);
        assertAgreesEverywhere(Board.blankFirst(Box.parse(shape)), 1);
    }

    @Test
    void randomWalls() {
        Random random = new Random(7);
        for (String text :
                List.of("2x3", "2x3", "2x3", "3x2", "3x2", "2x4", "2x4", "4x2", "2x2x2", "2x2x2", "2x2x2", "2x2x2")) {
            Shape shape = Shape.parse(text);
            String walls = IntStream.range(0, shape.cells() * shape.cells())
                    .filter(pair -> pair / shape.cells() < pair % shape.cells()
                            && touch(shape, pair / shape.cells(), pair % shape.cells())
                            && random.nextInt(5) == 0)
                    .mapToObj(pair -> (pair / shape.cells() + 1) + "-" + (pair % shape.cells() + 1))
                    .collect(Collectors.joining(","));
            Box box = Box.of(shape, walls);
            assertAgreesEverywhere(random.nextBoolean() ? Board.blankLast(box) : Board.blankFirst(box), 1);
        }
    }

    @Test
    void twoSquaresThatShareACellAndTheMirroredBound() {
        assertAgreesEverywhere(Board.blankFirst(Box.parse("3x3 2-3,7-8")), 1);
        assertAgreesEverywhere(Board.blankLast(Box.parse("3x3")), 53);
    }
}
