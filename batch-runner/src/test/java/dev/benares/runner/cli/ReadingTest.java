package dev.benares.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.report.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Solutions and boards as people publish them. */
class ReadingTest extends ProductTest {
    private static final Path CASES = Path.of("src/test/resources/cases");

    static Stream<JsonNode> cases() throws IOException {
        return Json.parse(Files.readString(CASES.resolve("manifest.json"))).valueStream();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void eachKindOfFileGetsItsAnswer(JsonNode one) {
        List<String> words = one.get("args")
                .valueStream()
                .map(JsonNode::asString)
                .map(word -> word.replace("{dir}", CASES.toString())
                        .replace("{}", CASES.resolve(one.get("file").asString()).toString()))
                .toList();
        Outcome outcome =
                benares.run(words.get(0), words.subList(1, words.size()).toArray());
        if (one.has("mayRefuse") && outcome.out().isEmpty()) {
            assertThat(outcome.expect(2).err()).contains("Line ");
            return;
        }
        assertThat(outcome.out()).as(outcome.err()).isNotEmpty();
        List<JsonNode> given = all(outcome.json());
        List<JsonNode> right = all(one.get("expect"));
        assertThat(given).hasSameSizeAs(right);
        IntStream.range(0, right.size())
                .forEach(i -> assertThat(given.get(i).properties())
                        .containsAll(right.get(i).properties()));
    }

    private static List<JsonNode> all(JsonNode value) {
        return value.isArray() ? value.valueStream().toList() : List.of(value);
    }

    private Outcome solve(String content, String options) {
        return benares.withInput(content.replace('~', '\n').getBytes(UTF_8))
                .run("solve slide --json --boards -" + options);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3~1 2 3~4 0 5~7 8 6",
                "```text~1 2 3~~4 0 5~7 8 6~```",
                "Week 3,~state,note~123/405/786,easy",
                "1;2;3~---;---;---~4;0;5~7;8;6",
                "3 3~~1 2 3 # top~4 0 5 // middle~7 8 6",
                "3x3~1 2 3 4 0 5 7 8 6",
                "# made by hand~1~3~1 2 3~4 9 5~7 8 6",
                "1 2 3~4   5~7 8 6",
                "1;2;3;;~4;;5;;~7;8;6;;",
                "1,2,3,4,,5,7,8,6",
                ".~1 2 3~4 . 5~7 8 6",
                "+---+---+---+~| 1 | 2 | 3 |~+---+---+---+~| 4 |   | 5 |~+---+---+---+~| 7 | 8 | 6 |~+---+---+---+",
                "┌─┬─┬─┐~│1│2│3│~├─┼─┼─┤~│4│ │5│~│7│8│6│~└─┴─┴─┘",
                "| a | b | c |~|:-:|:-:|:-:|~| 1 | 2 | 3 |~| 4 | _ | 5 |~| 7 | 8 | 6 |",
                "Korf's~ 17  1 2 3 4 0 5 7 8 6  2",
                "goal;Puzzle;depth~123456780;123405786;2",
                "| id | state |~|---|---|~| a | 1 2 3 4 0 5 7 8 6 |",
                "id,t0,t1,t2,t3,t4,t5,t6,t7,t8~7,1,2,3,4,0,5,7,8,6"
            })
    void readsABoard(String content) {
        assertThat(solve(content, "").expect(0).json().findValuesAsString("board"))
                .containsExactly("1 2 3/4 0 5/7 8 6");
    }

    @Test
    void keepsIdsAndHoldsBoardsToTheirLengths() {
        JsonNode boards = solve("9 1 2 3 4 0 5 7 8 6 2~10 1 2 3 4 5 6 7 0 8 3", "")
                .expect(1)
                .json()
                .get(0)
                .get("boards");
        assertThat(boards.valueStream().map(board -> fields(board, "id", "predicted", "verdict")))
                .containsExactly("9 2 match", "10 3 mismatch");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
      1 1 2 3 4 0 5 7 8 6~2 1 2 3 4 0 5 7 8 8~3 1 2 3 4 5 0 7 8 6 | Line 2: Tile 8 is there twice
      1 2 3~4 0 5~7 8 6~1 2 3~4 5 6~7 0 8~1 2 3                   | Line 7
      1 2 3~4 5~7 8 6                                             | Row 2 has 2 cells
      """)
    void aRefusalNamesItsCause(String content, String cause) {
        assertThat(solve(content, "").expect(2).err()).contains(cause);
    }

    @Test
    void saysWhenTheBlankFirstWouldSolveABatch() {
        assertThat(solve("1 0 2 3~2 1 0 3", "").err()).contains("--goal blank-first");
    }

    @Test
    void theSnailWindsInwards() {
        assertThat(fields(
                        solve("1 2 3/8 4 0/7 6 5", " --goal snail")
                                .expect(0)
                                .json()
                                .get(0),
                        "goal",
                        "measured"))
                .isEqualTo("1 2 3/8 0 4/7 6 5 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
      5 6                                  | true true null 0
      RD                                   | true true null 0
      left, up                             | true true null 0
      1. Move tile 5 left~2. Move tile 6 up | true true null 0
      1 2 3~4 0 5~7 8 6~["right", "down"]  | true true null 0
      →↓                                   | true true null 0
      4 4 5 6                              | true true 1 0
      5 3                                  | true false 2 2
      5 8                                  | false false null 1
      """)
    void gradesTilesAndDirections(String moves, String grade) {
        Outcome outcome = benares.withInput(moves.replace('~', '\n').getBytes(UTF_8))
                .run("check slide --json --moves - --board 123/405/786");
        assertThat(fields(outcome.json(), "legal", "solved", "firstDetour", "distanceLeft"))
                .as(outcome.err())
                .isEqualTo(grade);
    }

    @Test
    void directionsThatSolveNothingMustBeSaidToBeTheBlanksOrTheTiles() {
        benares.withInput("U".getBytes(UTF_8));
        assertThat(benares.run("check slide --moves - --board 123/405/786")
                        .expect(2)
                        .err())
                .contains("--directions");
        assertThat(benares.run("check slide --moves - --board 123/405/786 --directions tile")
                        .expect(1)
                        .out())
                .contains("not solved", "3 moves away");
    }
}
