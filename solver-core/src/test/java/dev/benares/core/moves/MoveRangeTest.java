package dev.benares.core.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveRangeTest {
    private final MoveRange whole = MoveRange.of(1, 15);

    @ParameterizedTest
    @CsvSource({",,1,15", "4,,4,12", ",3,1,3", "15,1,15,1"})
    void choosesAWindow(BigInteger from, BigInteger count, long first, long length) {
        assertThat(whole.window(from, count, "it")).isEqualTo(MoveRange.of(first, length));
    }

    @ParameterizedTest
    @CsvSource({"0,,numbered from 1", "16,,from 1 to 15", "10,7,from 1 to 6", "1,0,from 1 to 15", "1,-1,-1 moves"})
    void refusesAWindowThatDoesNotFit(BigInteger from, BigInteger count, String remedy) {
        assertThatThrownBy(() -> whole.window(from, count, "it"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(remedy);
    }
}
