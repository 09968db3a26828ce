package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Counts belong to the puzzle, and times to the method. */
class BySizeTest extends ProductTest {
    private List<String> lines(String command) {
        return benares.ok(command).lines().toList();
    }

    @Test
    void aPuzzleHasOneColumnWhateverItsNamesAndMethods() {
        benares.ok("solve hanoi --disks 1..2 --method blocks,recursive --name race");
        benares.ok("solve legend --method composed");
        benares.ok("solve hanoi --disks 2 --pegs 5");
        benares.ok("solve hanoi --disks 1..2 --arcs AB,BC");
        benares.ok("solve hanoi --disks 20 --count 5");
        assertThat(lines("runs --by-size --format csv"))
                .containsExactly(
                        "size,\"hanoi, classic (composed at 64)\",\"hanoi, 5 pegs (conjectured)\",\"hanoi, AB BC, A to C (by search)\"",
                        "1,1,,2",
                        "2,3,3,",
                        "64,18446744073709551615,,");
        assertThat(benares.run("runs --by-size").err()).contains("leaves out 1 run");
        assertThat(benares.ok("runs --by-size counts --format markdown")).contains("| 2 | 3 | 3 | none |");
        assertThat(benares.json("runs race --by-size")
                        .get(1)
                        .get("hanoi, classic")
                        .asString())
                .isEqualTo("3");
    }

    @Test
    void eachMethodHasTheMedianOfItsTimes() {
        benares.ok("solve hanoi --disks 3..4 --method blocks,recursive --repeat 3");
        List<String> table = lines("runs --by-size times --format csv");
        assertThat(table).hasSize(3).startsWith("size,predicted,measured,blocks,recursive");
        List<Double> seconds = benares.json("runs --method recursive").values().stream()
                .filter(run -> run.get("size").asInt() == 4)
                .map(run -> run.get("seconds").asDouble())
                .sorted()
                .toList();
        assertThat(table.get(2)).startsWith("4,15,15,");
        assertThat(Double.parseDouble(table.get(2).split(",", -1)[4])).isEqualTo(seconds.get(1));
        benares.ok("solve rings --rings 3");
        assertThat(lines("runs --by-size times --format csv"))
                .satisfiesExactly(
                        header -> assertThat(header).endsWith("recursive,puzzle"),
                        row -> assertThat(row).endsWith("\"hanoi, classic\""),
                        row -> assertThat(row).startsWith("4,"),
                        row -> assertThat(row).matches("3,5,5,[\\d.]+,,\"rings, single\""));
    }

    @Test
    void puzzlesThatReadAlikeKeepAColumnEach() {
        benares.ok("census slide --shape 2x3 --walls 2-5");
        benares.ok("census slide --shape 2x3 --walls 1-2");
        assertThat(benares.ok("runs --by-size --format markdown"))
                .contains("as in run 1", "as in run 2", "| 6 | 30 | 18 |");
    }

    @Test
    void aGuessIsNeverPassedOffAsThePredictionOfBenares() {
        benares.ok("solve hanoi --disks 3");
        benares.run("solve hanoi --disks 3..4 --name guess --predict 2n-1").expect(1);
        assertThat(benares.ok("runs --by-size times --format markdown"))
                .contains("| 3 | 7 | 7 |", "| 4 | 7 | 15 |", "At size 4, the prediction is your own.");
    }

    @Test
    void timesOnOtherThreadsAreNotPooled() {
        benares.ok("solve hanoi --disks 21 --threads 1");
        benares.ok("solve hanoi --disks 21 --threads 2");
        assertThat(lines("runs --by-size times --format csv").get(0))
                .endsWith("\"blocks, 1 thread\",\"blocks, 2 threads\"");
    }

    @Test
    void aRaceTellsItsCountsOnceAndThenItsTimes() {
        assertThat(benares.ok("solve hanoi --disks 1..5 --method blocks,recursive,peg-pairs"))
                .containsOnlyOnce("1; 3; 7; 15; 31")
                .containsPattern("size +predicted +measured +blocks +recursive +peg-pairs\n")
                .containsPattern("\n +5 +31 +31( +[\\d.]+ m?s){3}\n");
    }

    @Test
    void aRaceOfOneSizeIsOneRowAndNamesItsRuns() {
        assertThat(benares.ok("solve hanoi --disks 10 --method blocks,recursive")
                        .lines())
                .contains("Runs: 1 by blocks; 2 by recursive.")
                .filteredOn(line -> line.contains("1,023"))
                .hasSize(1);
    }

    @Test
    void manyPuzzlesAreAScreenfulAndTheirColumnsKeepTheirNames() {
        assertThat(benares.ok("solve hanoi --disks 1..3 --arcs all --name all").lines())
                .hasSizeLessThan(16)
                .anyMatch(line -> line.matches(" +exponential +18, by theorem.*"))
                .contains("For a row for each series: benares runs all --series");
        assertThat(benares.ok("runs --by-size --format latex")).contains("(18) hanoi, classic");
    }

    @ParameterizedTest
    @CsvSource({"--by-size sweep,counts or times", "--by-size --series,--series", "--by-size --format bfile,bfile"})
    void refusesWhatItCannotShow(String options, String message) {
        assertThat(benares.run("runs " + options).expect(2).err()).contains(message);
    }
}
