package dev.benares.runner.store.schedules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.core.moves.BadInputException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CronTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            30 2 * * *        | Europe/Berlin | 2027-03-27T00:00:00Z | 2027-03-27T01:30:00Z 2027-03-28T01:00:00Z 2027-03-29T00:30:00Z
            30 2 * * *        | Europe/Berlin | 2027-10-30T12:00:00Z | 2027-10-31T00:30:00Z 2027-11-01T01:30:00Z
            30 2 * * *        | Europe/Berlin | 2027-10-31T01:10:00Z | 2027-11-01T01:30:00Z
            0,30 2,3 * * *    | Europe/Berlin | 2027-03-28T00:00:00Z | 2027-03-28T01:00:00Z 2027-03-28T01:30:00Z
            30 * * * *        | Europe/Berlin | 2027-10-31T00:00:00Z | 2027-10-31T00:30:00Z 2027-10-31T01:30:00Z 2027-10-31T02:30:00Z
            @DAILY            | UTC           | 2027-01-01T00:00:00Z | 2027-01-02T00:00:00Z 2027-01-03T00:00:00Z
            0 0 * * 0         | UTC           | 2027-01-01T00:00:00Z | 2027-01-03T00:00:00Z 2027-01-10T00:00:00Z
            0 0 * * 7         | UTC           | 2027-01-01T00:00:00Z | 2027-01-03T00:00:00Z 2027-01-10T00:00:00Z
            0 0 * * 6-7       | UTC           | 2027-01-01T00:00:00Z | 2027-01-02T00:00:00Z 2027-01-03T00:00:00Z 2027-01-09T00:00:00Z
            0 0 * JAN SUN-TUE | UTC           | 2027-01-04T00:00:00Z | 2027-01-05T00:00:00Z 2027-01-10T00:00:00Z
            0 0 13 * fri      | UTC           | 2027-01-07T00:00:00Z | 2027-01-08T00:00:00Z 2027-01-13T00:00:00Z 2027-01-15T00:00:00Z
            0 0 30 2 mon      | UTC           | 2027-01-01T00:00:00Z | 2027-02-01T00:00:00Z
            0 0 * * */3       | UTC           | 2027-01-02T00:00:00Z | 2027-01-03T00:00:00Z 2027-01-06T00:00:00Z 2027-01-09T00:00:00Z
            0 0 * * sun-7     | UTC           | 2027-01-01T00:00:00Z | 2027-01-02T00:00:00Z 2027-01-03T00:00:00Z 2027-01-04T00:00:00Z
            0 0 * * 0-sun     | UTC           | 2027-01-01T00:00:00Z | 2027-01-03T00:00:00Z 2027-01-10T00:00:00Z
            0 0 * * 7-7/2     | UTC           | 2027-01-01T00:00:00Z | 2027-01-03T00:00:00Z 2027-01-10T00:00:00Z
            0 0 * * sat-sun   | UTC           | 2027-01-01T00:00:00Z | 2027-01-02T00:00:00Z 2027-01-03T00:00:00Z 2027-01-09T00:00:00Z
            0 0 * * sun-sat/2 | UTC           | 2027-01-01T00:00:00Z | 2027-01-02T00:00:00Z 2027-01-03T00:00:00Z 2027-01-05T00:00:00Z
            0 0 29 2 *        | UTC           | 2096-03-01T00:00:00Z | 2104-02-29T00:00:00Z
            """)
    void firesAsCrontabDoes(String expression, ZoneId zone, Instant after, String firings) {
        List<Instant> expected =
                Arrays.stream(firings.split(" ")).map(Instant::parse).toList();
        assertThat(new Cron(expression, zone).next(after, expected.size())).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 0 30 2 *",
                "0 0 31 4,6 *",
                "-",
                "@reboot",
                "0 0 2 * * *",
                "60 * * * *",
                "0 0 L * *",
                "*/0 * * * *",
                "0 0 * * xyz",
                ""
            })
    void refusesWhatCouldNeverFire(String expression) {
        assertThatThrownBy(() -> new Cron(expression, ZoneOffset.UTC))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("'" + expression + "'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0 0 * * FRI-MON", "0 22-2 * * *", "0 0 1 nov-feb *"})
    void namesARangeThatRunsBackwards(String expression) {
        assertThatThrownBy(() -> new Cron(expression, ZoneOffset.UTC)).hasMessageContaining("runs backwards");
    }
}
