package dev.benares.solver;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.Textbook;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolutionTest {
    /** The example is compiled and run as a user's program would be: against the module, and nothing else. */
    @Test
    void theManualsExamplePrintsWhatItShows(@TempDir Path folder) throws IOException {
        String page = Files.readString(Path.of("../docs/library.md"));
        Path example = Files.writeString(folder.resolve("Example.java"), block(page, "java"));
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--module-path",
                        "target/classes",
                        "--add-modules",
                        "dev.benares.solver",
                        example.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        assertThat(new String(java.getInputStream().readAllBytes(), UTF_8))
                .isEqualToNormalizingNewlines(block(page, "text"));
    }

    @Test
    void everyVariantMeasuresWhatTheFormulaPredicts() {
        Map<Solution, Integer> counts = Map.of(
                Solution.tower(5),
                31,
                Solution.tower(5, 4),
                13,
                Solution.cyclicTower(4),
                59,
                Solution.adjacentTower(4),
                80,
                Solution.rings(5),
                21,
                Solution.pairedRings(5),
                16,
                Solution.tower(0),
                0);
        counts.forEach((solution, count) -> {
            Measurement enumerated = solution.enumerate();
            assertThat(enumerated.moves()).isEqualTo(BigInteger.valueOf(count)).isEqualTo(solution.predicted());
            assertThat(enumerated.composed()).isFalse();
            assertThat(solution.compose()).isEqualTo(new Measurement(enumerated.moves(), enumerated.checksum(), true));
            assertThat(solution.moves(ONE, count)).hasSize(count);
        });
    }

    @Test
    void aWindowOfTheLegendIsTheTextbooks() {
        BigInteger first = TWO.pow(63).subtract(BigInteger.TEN);
        assertThat(Solution.tower(64)
                        .enumerate(first, BigInteger.valueOf(100_000))
                        .checksum())
                .isEqualTo(Textbook.checksum(Textbook.moves(64, first, 100_000)));
    }

    @Test
    void ringsGoOnAndOff() {
        assertThat(Solution.rings(3).moves(TWO, 2))
                .containsExactly(new Move(TWO, 3, "on", "off"), new Move(BigInteger.valueOf(3), 1, "off", "on"));
        assertThat(Solution.pairedRings(2).moves(ONE, 1)).containsExactly(new Move(ONE, 0, "on", "off"));
        assertThat(Solution.rings(3).positionAfter(ZERO)).isEqualTo("111");
        assertThat(Solution.rings(3).positionAfter(TWO)).isEqualTo("010");
    }

    @Test
    void whatDoesNotExistIsRefused() {
        assertThatThrownBy(() -> Solution.tower(65))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("0 to 64");
        assertThatThrownBy(() -> Solution.tower(3).moves(TWO, 7))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("ends at move 7");
        assertThatThrownBy(() -> Solution.tower(3).positionAfter(ONE.negate()))
                .isInstanceOf(IllegalArgumentException.class);
    }

    private static String block(String page, String language) {
        int start = page.indexOf("```" + language + "\n") + language.length() + 4;
        return page.substring(start, page.indexOf("```", start));
    }
}
