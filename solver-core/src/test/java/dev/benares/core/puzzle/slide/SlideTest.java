package dev.benares.core.puzzle.slide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.core.puzzle.slide.construction.Construction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SlideTest {
    private static Board shuffled(Box box, Random random) {
        List<Integer> tiles =
                new ArrayList<>(IntStream.range(0, box.cells()).boxed().toList());
        Collections.shuffle(tiles, random);
        return new Board(box, tiles.stream().mapToInt(tile -> tile).toArray());
    }

    private static BoardTask solvable(Board goal, Random random) {
        return Stream.generate(() -> new BoardTask("1", shuffled(goal.box(), random), goal, null))
                .filter(BoardTask::isSolvable)
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "5x5,200",
        "6x6,50",
        "2x9,50",
        "9x2,50",
        "3x7,50",
        "20x20,5",
        "100x100,1",
        "2x100,2",
        "3x3x3,20",
        "2x2x5,20",
        "5x1x4,20",
        "2x3x4,20",
        "5x5x5,5"
    })
    void constructsSolutionsToAnyGoal(String text, int boards) {
        Random random = new Random(8);
        Box box = Box.parse(text);

        for (int i = 0; i < boards; i++) {
            BoardTask task = solvable(i % 2 == 0 ? Board.blankLast(box) : shuffled(box, random), random);
            int length = SlideReferee.replay(task, Construction.solve(task.board(), task.goal())).length;
            assertThat(length)
                    .isLessThanOrEqualTo(5
                            * box.cells()
                            * Math.max(
                                    box.shape().layers(),
                                    Math.max(box.shape().rows(), box.shape().columns())));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 8, 41})
    void aBoardTurnedUpsideDownStaysWithinTheBound(int side) {
        Box box = Box.parse(side + "x" + side);
        BoardTask task = new BoardTask(
                "1",
                new Board(
                        box,
                        IntStream.range(0, box.cells())
                                .map(cell -> (box.cells() - cell) % box.cells())
                                .toArray()),
                Board.blankLast(box),
                null);
        assertThat(SlideReferee.replay(task, Construction.solve(task.board(), task.goal())))
                .hasSizeLessThan(5 * side * side * side);
    }

    @ParameterizedTest
    @CsvSource({
        "2x2,true,false",
        "2x3,false,true",
        "3x2,false,true",
        "2x4,true,true",
        "3x3,false,false",
        "3x4,false,false",
        "4x4,true,true",
        "6x6,true,false"
    })
    void whereTheBooksTwoEscapesChangeSolvability(String shape, boolean blankFirst, boolean quarterTurn) {
        Board solved = Board.blankLast(Box.parse(shape));
        assertThat(Solvability.of(solved, Board.blankFirst(solved.box())).solvable())
                .isNotEqualTo(blankFirst);
        assertThat(Solvability.of(
                                solved.turned(), Board.blankLast(solved.turned().box()))
                        .solvable())
                .isNotEqualTo(quarterTurn);
    }

    @Test
    void theRefereeCanFail() {
        Board goal = Board.blankLast(Box.parse("2x2 3-4"));
        BoardTask task = new BoardTask("7", BoardText.parse("1 2/0 3", goal.box()), goal, null);
        assertThatThrownBy(() -> SlideReferee.replay(task, new byte[] {3}))
                .hasMessageContaining("Move 1 of board 7 is illegal");
        assertThatThrownBy(() -> SlideReferee.replay(task, new byte[] {0}))
                .hasMessageContaining("do not end on the goal");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,2,3,4,5,6,7,0,8",
                "1;2;3;4;5;6;7;_;8",
                "1 2 3; 4 5 6; 7 x 8",
                "[[1, 2, 3], [4, 5, 6], [7, 0, 8]]",
                "1\t2\t3\r\n4\t5\t6\r\n7\t-\t8\r\n",
                "123/456/708",
                "123456708",
                "(1 2 3 4 5 6 7 X 8)",
                "|1|2|3|\n|4|5|6|\n|7|_|8|"
            })
    void readsBoardsAsPeopleWriteThem(String text) {
        assertThat(BoardText.parse(text, null, "")).hasToString("1 2 3/4 5 6/7 0 8");
    }
}
