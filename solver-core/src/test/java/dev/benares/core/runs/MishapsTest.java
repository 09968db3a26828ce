package dev.benares.core.runs;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MishapsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java.lang.IllegalStateException: boom | The work met an unexpected fault: boom.
            java.lang.NullPointerException | The work met an unexpected fault (null pointer).
            java.io.UncheckedIOException: java.io.IOException: No such device. | The work met an unexpected fault: No such device.
            java.lang.Error | The work met an unexpected fault.
            Move 1 is illegal. | Move 1 is illegal.
            """)
    void aJavaClassIsPutIntoWords(String stored, String told) {
        assertThat(Mishaps.sentence(stored)).isEqualTo(told);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The chunk of moves 1 to 7 is damaged: its checksum differs.",
                "The sizes of the depths are damaged.",
                "Its solution is damaged. 'benares verify 4 --repair' searches for it again."
            })
    void damageAndItsRemedyAreSaidOnce(String found) {
        assertThat(Mishaps.damage(4, found)).containsOnlyOnce("damaged").containsOnlyOnce("verify 4 --repair");
    }
}
