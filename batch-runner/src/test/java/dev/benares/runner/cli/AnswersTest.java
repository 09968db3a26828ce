package dev.benares.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands that need no database. */
class AnswersTest extends ProductTest {
    @Test
    void predicts() {
        assertThat(benares.ok("predict hanoi --disks 64"))
                .contains("2^n − 1", "18,446,744,073,709,551,615", "585 billion years");
        assertThat(fields(
                        benares.json("predict hanoi --disks 4 --rate 0.5").get(0),
                        "size",
                        "predicted",
                        "difference",
                        "time"))
                .isEqualTo("4 15 8 30 s");
        assertThat(benares.json("predict hanoi --disks 1..5 --rule cyclic").findValuesAsString("predicted"))
                .containsExactly("2", "7", "21", "59", "163");
        assertThat(benares.ok("predict rings --rings 7")).contains("1, 4, 16, 64");
        assertThat(fields(benares.json("predict hanoi --disks 100,000").get(0), "predicted"))
                .hasSize(30_103)
                .endsWith("9375");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void peeks() {
        assertThat(fields(benares.json("peek hanoi --disks 3 --at 4"), "step", "disk", "from", "to", "position"))
                .isEqualTo("4 3 A C /2 1/3");
        assertThat(fields(benares.json("peek hanoi --disks 64 --at 2^63"), "disk", "from", "to"))
                .isEqualTo("64 A C");
        assertThat(fields(benares.json("peek rings --rings 4 --at 1"), "ring", "action", "position"))
                .isEqualTo("2 off 1011");
        assertThat(benares.ok("peek hanoi --disks 2 --at 1")).endsWith("""
                   |      |      |
                 [=2=]   [1]     |
                ---A------B------C---
                """);
    }

    @Test
    void traces() {
        assertThat(benares.ok("trace hanoi --disks 2")).isEqualTo("""
                hanoi(2, from A to C, via B)
                |  hanoi(1, from A to B, via C)
                |  |  1: disk 1 from A to B
                |  2: disk 2 from A to C
                |  hanoi(1, from B to C, via A)
                |  |  3: disk 1 from B to C
                """);
        assertThat(benares.json("trace rings --rings 3").findValuesAsString("position"))
                .containsExactly("011", "010", "110", "100", "000");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hanoi --disks 7",
                "hanoi --disks 9 --pegs 5",
                "hanoi --disks 4 --rule cyclic",
                "rings --rings 7 --rule paired"
            })
    void checkReadsEveryFormatThatMovesWrites(String puzzle) {
        benares.ok("solve " + puzzle);
        for (String format : List.of("--format text", "--format csv", "--format jsonl", "--json")) {
            benares.withInput(benares.ok("moves 1 " + format).getBytes(UTF_8))
                    .ok("check " + puzzle + " --require-optimal --moves -");
        }
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "UTF-8,false"})
    void checkReadsWhatWindowsSaves(Charset charset, boolean marked) {
        byte[] text = ((marked ? "\uFEFF" : "") + "A→B\r\nA→C\r\nB→C\r\n").getBytes(charset);
        assertThat(fields(
                        benares.withInput(text).json("check hanoi --disks 2 --moves -"),
                        "legal",
                        "solved",
                        "optimal",
                        "measured",
                        "predicted",
                        "firstIllegal"))
                .isEqualTo("true true true 3 3 null");
    }

    @Test
    void checkGradesAFolderIntoOneTable() throws IOException {
        Files.writeString(folder.resolve("a.txt"), "AB AC BC");
        Files.writeString(folder.resolve("b.txt"), "AB\nAB");
        Files.writeString(folder.resolve("c.txt"), "AB\n?\nAC");
        Files.writeString(folder.resolve(".DS_Store"), "x");
        List<String> rows = benares.run("check hanoi --disks 2 --format csv --moves", folder)
                .expect(1)
                .out()
                .lines()
                .toList();
        assertThat(rows).hasSize(4);
        assertThat(rows.get(1)).contains("a.txt,true,true,true,3,3,,");
        assertThat(rows.get(2)).contains("b.txt,false,false,false,1,3,2,2,it puts disk 2");
        assertThat(rows.get(3)).contains("c.txt,false", "Line 2");
        assertThat(benares.run("check hanoi --disks 2 --moves", folder.resolve("c.txt"))
                        .expect(2)
                        .err())
                .contains("Line 2");
    }

    @Test
    void utf16WithoutItsMarkIsNamed() {
        benares.withInput("1 2/3 0\n".getBytes(StandardCharsets.UTF_16LE));
        for (String line : List.of("check hanoi --disks 1 --moves -", "check slide --board -")) {
            assertThat(benares.run(line).expect(2).err()).contains("UTF-16", "Save it as UTF-8");
        }
    }
}
