package dev.benares.core.options;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.core.moves.BadInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3..,5        | The open end 3.. must come last
            1, 3.. , 5   | The open end 3.. must come last
            3..,5..      | The open end 3.. must come last
            0..,5        | The open end 0.. must come last
            ..5          | The sweep ..5 lacks a size
            """)
    void refusesASweepWithoutAnEndByItsCause(String typed, String cause) {
        assertThatThrownBy(() -> Sizes.parse(typed))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }
}
