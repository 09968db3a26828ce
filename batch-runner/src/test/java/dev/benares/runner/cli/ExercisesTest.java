package dev.benares.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.report.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ExercisesTest extends ProductTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "hanoi --disks 2..4",
                "hanoi --disks 3 --pegs 4 --rule classic,cyclic",
                "hanoi --disks 3 --arcs AB,BC,C-A",
                "rings --rings 5"
            })
    void theSolverAgreesWithEveryTaskAndItsMovesAreGradedOptimal(String puzzle) throws IOException {
        String tasks = benares.ok("generate " + puzzle + " --count 3 --seed 7");
        assertThat(benares.ok("generate " + puzzle + " --count 3 --seed 7"))
                .isEqualTo(tasks)
                .isNotEqualTo(benares.ok("generate " + puzzle + " --count 3 --seed 8"));
        Path answers = Files.createDirectory(folder.resolve("class"));
        for (JsonNode task : tasks.lines().map(Json::parse).toList()) {
            Object[] options = task.properties().stream()
                    .filter(field -> !field.getKey().matches("id|puzzle|optimal|basis"))
                    .map(field -> "--" + field.getKey() + "=" + field.getValue().asString())
                    .toArray();
            assertThat(benares.json("solve " + task.get("puzzle").asString(), options)
                            .get(0)
                            .get("measured"))
                    .isEqualTo(task.get("optimal"));
            Files.writeString(answers.resolve(task.get("id").asString() + ".txt"), benares.ok("moves latest"));
        }
        assertThat(benares.withInput(tasks.getBytes(UTF_8))
                        .json("check tasks --require-optimal --tasks - --answers", answers)
                        .findValuesAsString("id"))
                .containsExactly("1", "2", "3");
    }

    @Test
    void generatedBoardsAreSolvedAtTheirLengths() {
        String tasks = benares.ok("generate slide --shape 3x3 --goal snail --walls 1-2 --count 5 --seed 1");
        assertThat(fields(
                        benares.withInput(tasks.getBytes(UTF_8))
                                .json("solve slide --boards -")
                                .get(0),
                        "verdict",
                        "basis",
                        "box"))
                .isEqualTo("match given 3x3 1-2");
    }

    @Test
    void everyTaskGetsARowWhateverItsAnswer() throws IOException {
        Path tasks = Files.writeString(folder.resolve("tasks"), """
        {"id": 1, "puzzle": "hanoi", "disks": 2}
        {"id": "=b", "puzzle": "hanoi", "disks": 2, "pegs": 4}
        {"id": "c", "puzzle": "slide", "board": "1 2/0 3"}
        {"id": "d", "puzzle": "rings", "rings": 2}
        """);
        benares.withInput("""
        {"id": "c", "answer": "3"}
        {"id": "1", "answer": [[1, 0, 1], [2, 0, 2], [1, 1, 2]]}
        {"id": "=b", "answer": "A -> D\\nA -> B"}
        {"id": "e", "answer": ""}
        """.getBytes(UTF_8));
        Outcome outcome = benares.run("check tasks --format csv --answers - --tasks", tasks)
                .expect(1);
        assertThat(outcome.err()).contains("'e'");
        assertThat(outcome.out().lines())
                .satisfiesExactly(
                        header -> assertThat(header)
                                .startsWith("id,file,")
                                .endsWith(",first_detour,distance_left,outcome,size"),
                        row -> assertThat(row).startsWith("1,standard input,true,true,true,3,3,"),
                        row -> assertThat(row)
                                .startsWith("'=b,standard input,true,false,")
                                .endsWith(",1,3,unsolved,2"),
                        row -> assertThat(row).startsWith("c,standard input,true,true,true,1,1,"),
                        row -> assertThat(row).contains("no answer").endsWith(",missing,2"));
        benares.withInput("{\"id\": 1, \"answer\": \"AB AC BC\"}\nAB\n{\"id\": \"c\", \"answer\": \"3".getBytes(UTF_8));
        Outcome spoilt = benares.run("check tasks --answers - --tasks", tasks).expect(1);
        assertThat(spoilt.err()).contains("Line 2 is not JSON");
        assertThat(spoilt.out())
                .endsWith(
                        "Size 2: 1 optimal, 2 missing.\nSize 4: 1 unreadable.\nAll 4: 1 optimal, 1 unreadable, 2 missing.\n");
        benares.withInput(" [\n{\"id\": 1,\n\"answer\": \"AB AC BC\"}, {\"id\": \"c\", \"answer\": \"1\"}, {\"id\""
                .getBytes(UTF_8));
        assertThat(benares.run("check tasks --json --answers - --tasks", tasks)
                        .json()
                        .findValuesAsString("outcome"))
                .containsExactly("optimal", "missing", "unsolved", "missing");
    }

    @Test
    void traceTakesThePuzzlesOptions() {
        assertThat(benares.json("trace hanoi --disks 1 --rule adjacent").findValuesAsString("position"))
                .containsExactly("/1/", "//1");
    }
}
