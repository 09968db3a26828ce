package dev.benares.core.puzzle.slide;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScramblesTest {
    @ParameterizedTest
    @CsvSource({"2x2,''", "2x3,''", "1x4,''", "2x3,2-5", "2x3,1-2", "3x3,'1-2,4-5'"})
    void everySolvableBoardIsAsLikelyAsAnother(String shape, String walls) {
        Board goal = Board.blankLast(Box.of(Shape.parse(shape), walls));
        int boards = Solvability.reachable(goal.box(), goal.blank()).intValueExact();
        Scrambles scrambles = new Scrambles(goal);
        Random random = new Random(1);
        Map<String, Long> counts = Stream.generate(() -> scrambles.next(random).toString())
                .limit(30L * boards)
                .collect(Collectors.groupingBy(board -> board, Collectors.counting()));
        assertThat(counts.keySet())
                .hasSize(boards)
                .allMatch(board ->
                        Solvability.of(BoardText.parse(board, goal.box()), goal).solvable());
        // Chi-squared has a mean of about the number of boards, and twice that for its variance.
        assertThat(counts.values().stream()
                        .mapToDouble(count -> Math.pow(count - 30.0, 2) / 30)
                        .sum())
                .isLessThan(boards + 4 * Math.sqrt(2.0 * boards));
    }
}
