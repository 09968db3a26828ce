package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs as text: for a terminal, and to take away. */
class TablesTest extends ProductTest {
    private static final String AWKWARD = "50% & $5_#{~^\\}|<b>*[x]--\"é\"";

    @Test
    void listsGiveEveryVariantOnce() {
        assertThat(benares.json("solve hanoi --disks 2,4..5,4 --pegs 3..4").values().stream()
                        .map(run -> fields(run, "pegs", "size", "measured")))
                .containsExactly("3 2 3", "3 4 15", "3 5 31", "4 2 3", "4 4 9", "4 5 13");
        assertThat(benares.json("predict rings --rings 9 --rule single,paired").findValuesAsString("predicted"))
                .containsExactly("341", "256");
        assertThat(benares.json("predict hanoi --disks 3,1,000").findValuesAsString("size"))
                .containsExactly("3", "1000");
        assertThat(benares.run("peek hanoi --disks 3 --at 1 --pegs 3..4")
                        .expect(2)
                        .err())
                .contains("one puzzle");
        benares.run("solve hanoi --disks 3 --pegs 3..1e9").expect(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 60, 80, 120})
    void tablesFitTheTerminalAndKeepEveryCountWhole(int width) {
        benares.ok("solve legend --for 1ms");
        benares.ok("solve legend --method composed --name", "long name ".repeat(15));
        benares.ok("solve slide --board 1,2/0,3");
        benares.withVariable("COLUMNS", Integer.toString(width));
        for (String line : List.of("runs", "show 1 --tallies", "show 2", "show 3", "predict hanoi --disks 64")) {
            assertThat(benares.ok(line).lines()).as(line).allMatch(text -> text.length() <= width);
        }
        assertThat(benares.ok("runs").split("18,446,744,073,709,551,615", -1)).hasSize(4);
        assertThat(benares.ok("runs")).contains("composed", "partial", "bound");
    }

    @Test
    void theLegendFitsAScreenAndItsProgressALine() {
        benares.ok("schedule add nightly --cron @daily -- solve legend --for 2h");
        String progress = benares.withVariable("COLUMNS", "80")
                .onTerminal()
                .run("solve legend --for 300ms --checkpoint 50ms")
                .err();
        assertThat(progress.split("\r\u001B\\[K|\n"))
                .allMatch(line -> line.length() < 80)
                .anyMatch(line -> line.matches(".*[\\d,]+ moves, next: disk \\d+ in .*"));
        assertThat(benares.ok("show legend").lines()).hasSizeLessThan(24);
        assertThat(benares.ok("show legend --tallies")).contains("predicted at the end");
    }

    @Test
    void aNameStaysTextInEveryFormat() throws IOException {
        benares.ok("solve hanoi --disks 3 --name", AWKWARD);
        assertThat(CSVFormat.RFC4180
                        .builder()
                        .setHeader()
                        .get()
                        .parse(new StringReader(benares.ok("runs --format csv")))
                        .getRecords()
                        .get(0)
                        .get("name"))
                .isEqualTo(AWKWARD);
        assertThat(benares.ok("runs --format markdown"))
                .contains("| 50% \\& \\$5\\_\\#{\\~^\\\\}\\|\\<b\\>\\*\\[x\\]--\"é\" |", "| 7 | 7 | match |");
        assertThat(benares.ok("runs --format latex"))
                .contains(
                        "50\\% \\& \\$5\\_\\#\\{\\textasciitilde{}\\textasciicircum{}\\textbackslash{}\\}$|$$<$b$>$",
                        "& 7 & 7 & match &");
    }

    @Test
    void helpGroupsEveryCommandAndListsOnlyOptionsThatAreUsed() {
        String help = benares.ok("--help");
        assertThat(Benares.commands().keySet()).allMatch(name -> help.contains("\n  " + name + " "));
        assertThat(help).contains("Run unattended:");
        assertThat(benares.ok("predict hanoi --help")).contains("--json").doesNotContain("--db");
        assertThat(benares.ok("census hanoi --help")).contains("--db").doesNotContain("--goal");
    }
}
