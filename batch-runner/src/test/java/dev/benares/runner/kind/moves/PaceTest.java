package dev.benares.runner.kind.moves;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.grammar.Production;
import dev.benares.core.runs.StoreMode;
import java.math.BigInteger;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PaceTest {
    private static final BigInteger PLENTY = ONE.shiftLeft(60);
    private final Pace pace = Pace.of(StoreMode.BLOCKS, 2);

    @Test
    void growsByStepsToWhatTheRateAllows() {
        pace.observe(1_000_000_000, Duration.ofSeconds(1));
        assertThat(Stream.generate(
                                () -> pace.next(Duration.ofSeconds(2), PLENTY).longValue())
                        .limit(3))
                .containsExactly(1L << 27, 2_000_000_000L, 2_000_000_000L);
    }

    @Test
    void shrinksToAnEvenShareButNeverBelowABlock() {
        assertThat(pace.next(Duration.ofSeconds(1), BigInteger.valueOf(100_000)))
                .isEqualTo(100_000);
        assertThat(pace.next(Duration.ofSeconds(1), ONE)).isEqualTo(Production.BLOCK_MOVES);
    }

    @Test
    void aRoundOfRowsFitsOneTransaction() {
        Pace rows = Pace.of(StoreMode.ROWS, 4);
        rows.observe(1_000_000_000, Duration.ofSeconds(1));
        assertThat(rows.next(Duration.ofHours(1), PLENTY)).isEqualTo(MoveRows.MOST_AT_ONCE / 4);
    }
}
