package dev.benares.runner.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.core.moves.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PredictionFileTest {
    @TempDir
    private Path folder;

    private Map<Integer, String> read(String lines) throws IOException {
        return PredictionFile.read(Files.writeString(folder.resolve("terms"), lines.replace('~', '\n'))
                .toString());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "n,moves~10,1 023",
                "10;1,023",
                "10 1,023",
                "10\t1\u202f023",
                "n,moves~10,\"1,023\"",
                "10 1023 # by hand",
                "10,1023,found in 2019",
                "note,n,moves~see 3 7,10,1023",
                "| n | a(n) |~|---|---|~| 10 | 1023 |",
                "Moves for n disks, 2019~10 1023",
                "n a(n)~10   1023"
            })
    void aCountIsReadWholeAndFromItsOwnColumn(String lines) throws IOException {
        assertThat(read(lines)).isEqualTo(Map.of(10, "1023"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "10 1 023",
                "10,1,023",
                "n,moves~10,1,023",
                "10;1.023",
                "note,n,moves~see,3,7,10,1023",
                "10,1.02E+3"
            })
    void oneThatIsInDoubtIsRefused(String lines) {
        assertThatThrownBy(() -> read(lines))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Line ");
    }

    @Test
    void aTermMayHaveAThousandDigits() throws IOException {
        assertThat(read("# A000225~3 7~3400 " + "9".repeat(1000)))
                .containsEntry(3, "7")
                .hasSize(2);
    }
}
