package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Every form shows what the judgement claims, and no more. */
class ClaimsTest extends ProductTest {
    private String page(String name) throws IOException {
        benares.ok("report --out", folder.resolve("site"));
        return Files.readString(folder.resolve("site").resolve(name));
    }

    private String series(String... names) {
        return fields(benares.json("runs --series").get(0), names);
    }

    @Test
    void aRangeEndsAtAGap() {
        assertThat(benares.ok("solve hanoi --disks 1,2,9 --prove"))
                .contains("nothing is shorter, at size 1, 2, 9")
                .doesNotContain("as far as");
        assertThat(series("provedFrom", "provedTo")).isEqualTo("1 2");
        benares.ok("delete 1..3 --yes");

        assertThat(benares.ok("solve hanoi --disks 1,2,4 --predict 2^n-1+(n-1)(n-2)(n-4)"))
                .contains("holds from size 4 on, as far as 4");
    }

    @Test
    void twoProofsSayNothingOfTheConjecturedTermsAfterThem() throws IOException {
        benares.ok("solve hanoi --pegs 5 --disks 1..2 --prove");
        benares.ok("solve hanoi --pegs 5 --disks 3..6");
        assertThat(series("basis", "provedTo")).isEqualTo("conjecture 2");
        assertThat(page("series/1.html")).contains(">conjectured<", "nothing is shorter, as far as size 2");
        assertThat(List.of(benares.ok("runs --format bfile"), page("series/1.txt")))
                .containsOnly("# Conjectured, not proved: n = 3 to 6.\n1 1\n2 3\n3 5\n4 7\n5 11\n6 15\n");
    }

    @Test
    void aWrongGuessHidesNoProof() throws IOException {
        assertThat(benares.run("solve hanoi --pegs 4 --rule cyclic --disks 1..3 --prove --predict 3n")
                        .expect(1)
                        .out())
                .contains("(given; proved shortest)", "nothing is shorter, as far as size 3");
        assertThat(page("index.html"))
                .contains("2 runs of 3 differ from your own prediction; all 3 are proved shortest");
    }

    @Test
    void aFailureAtARunThatCameWithNoPredictionIsInTheHeadline() throws IOException {
        benares.ok("solve hanoi --disks 3");
        assertThat(benares.run("solve hanoi --disks 1..2 --predict 2n-1")
                        .expect(1)
                        .out())
                .contains("it fails at 3");
        assertThat(benares.ok("runs --series --format markdown")).contains("| fails at |", "| given | 3 |");
        assertThat(List.of(page("index.html"), page("series/1.html")))
                .allMatch(page -> page.contains("≠ Your own prediction fails"));
    }

    @Test
    void aGuessKeepsItsRangeAndIsNotOfferedForAProvedFormula() throws IOException {
        assertThat(benares.ok("solve hanoi --disks 1..13 --name proved") + page("series/1.html"))
                .doesNotContain("guess", "no proof");
        benares.ok("solve hanoi --disks 1..13 --rule cyclic --goal B --method composed --name searched");
        assertThat(benares.ok("runs searched --series --format latex")).contains("for n = 3 to 13");
        assertThat(benares.ok("runs searched --format bfile"))
                .startsWith("# Found by search, not proved: n = 1 to 13.\n1 1\n");
    }

    @Test
    void showSaysWhyARunHasPaused() {
        benares.ok("solve legend --for 1ms");
        assertThat(benares.ok("show 1")).containsPattern("paused +The time that it was given, as by --for, ran out");

        benares.withVariable("BENARES_SEARCH_MEMORY", "1m");
        benares.run("solve hanoi --disks 15 --pegs 4 --rule adjacent").expect(1);
        assertThat(fields(benares.json("show 2"), "status", "pausedBecause"))
                .startsWith("paused")
                .contains("BENARES_SEARCH_MEMORY");
    }
}
