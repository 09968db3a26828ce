package dev.benares.runner.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.formula.Outcome;
import dev.benares.core.formula.OwnFormula;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.flywaydb.core.api.configuration.Configuration;
import org.flywaydb.core.api.migration.Context;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

class FormulasMigrationTest {
    private static final Map<Integer, BigInteger> TERMS =
            Map.of(0, BigInteger.ZERO, 1, BigInteger.ONE, 2, BigInteger.valueOf(3), 3, BigInteger.valueOf(7));

    /** The values are those that Benares 0.3.0 gave at sizes 0 to 4, with "-" for none. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (2^(n+1) - 1)/3     | floor((2^(n+1) - 1)/3)        | 0 1 2 5 10
            (1/2)*(3^n-1)       | (floor(1/2))*(3^n-1)          | 0 0 0 0 0
            A(N) = 1 + 3*N/2*2  | A(N) = 1 + floor(3*N/2)*2     | 1 3 7 9 13
            −n/2 - n/2          | floor(−n/2) - floor(n/2)      | 0 -1 -2 -3 -4
            9n/2/2              | floor(floor(9n/2)/2)          | 0 2 4 6 9
            3/n                 | floor(3/n)                    | - 3 1 1 0
            a(n/2)+a(n-1)/2     | a(floor(n/2))+floor(a(n-1)/2) | - 0 1 2 6
            2**(n-2)            | whole(2**(n-2))               | - - 1 2 4
            a(n-1)*3^-1         | whole(a(n-1)*3^-1)            | - 0 - 1 -
            4^(n*2^-1)          | 4^whole((n*2^-1))             | 1 - 4 - 16
            5/2n                | floor(5/2)*n                  | 0 2 4 6 8
            4/2 n               | 4/2* n                        | 0 2 4 6 8
            n%3(n+1)            | n%3*(n+1)                     | 0 2 6 0 5
            2^2n                | 2^2*n                         | 0 4 8 12 16
            -2^2n               | -2^2*n                        | 0 -4 -8 -12 -16
            n(n+1)/2            | n(n+1)/2                      | 0 1 3 6 10
            2^n*(1-2^-n)        | 2^n*(1-2^-n)                  | 0 1 3 7 15
            a(n-1) + 2^(n-1)    | a(n-1) + 2^(n-1)              | - 1 3 7 15
            2na(n-1)+n%2        | 2na(n-1)+n%2                  | - 1 4 19 56
            -31                 | -31                           | -31 -31 -31 -31 -31
            """)
    void aFormulaKeepsItsValues(String stored, String rewritten, String values) {
        assertThat(Format12Formula.rewritten(stored)).isEqualTo(rewritten);
        assertThat(Format12Formula.rewritten(rewritten)).isEqualTo(rewritten);
        OwnFormula formula = OwnFormula.parse(rewritten);
        assertThat(IntStream.rangeClosed(0, 4).mapToObj(size -> formula.at(size, TERMS)))
                .containsExactlyElementsOf(List.of(values.split(" ")).stream()
                        .<Outcome>map(value ->
                                value.equals("-") ? new Outcome.NoValue() : new Outcome.Count(new BigInteger(value)))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "n/", "(n/2", "n/2)", "m/2", "n/2 for n > 1", "a(n)="})
    void whatCouldNotBeReadStaysAsItIs(String stored) {
        assertThat(Format12Formula.rewritten(stored)).isEqualTo(stored);
    }

    @Test
    void theLongestAndDeepestFormulasCanStillBeRead() {
        assertThat(List.of(
                        "a(n-1)" + "/1".repeat(247),
                        "-".repeat(498) + "1",
                        "(".repeat(248) + "n/2" + ")".repeat(248),
                        "1^".repeat(244) + "-a(n-1)"))
                .allSatisfy(stored -> assertThat(OwnFormula.parse(Format12Formula.rewritten(stored))
                                .at(2, TERMS))
                        .isEqualTo(new Outcome.Count(BigInteger.ONE)));
    }

    @Test
    void rewritesRunsAndSchedulesAndIsSafeToRepeat() throws SQLException {
        String request = """
                {"version":1,"command":"solve","puzzle":"hanoi","options":{"name":["n/2"],"predict":["%s"],"new":[]}}""";
        try (Connection connection = DriverManager.getConnection("jdbc:h2:mem:")) {
            JdbcClient jdbc = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            jdbc.sql("""
                    CREATE TABLE run (id INT, own_prediction VARCHAR);
                    CREATE TABLE schedule (id INT, command VARCHAR);
                    INSERT INTO run VALUES (1, 'n/2'), (2, NULL), (3, '7'), (4, 'n/2')""").update();
            jdbc.sql("INSERT INTO schedule VALUES (1, ?), (2, '{broken'), (3, '{\"options\": {\"predict\": [1]}}')")
                    .param(request.formatted("2^2n"))
                    .update();

            new FormulasMigration().migrate(new On(connection));
            new FormulasMigration().migrate(new On(connection));

            assertThat(jdbc.sql("SELECT own_prediction FROM run ORDER BY id")
                            .query()
                            .singleColumn())
                    .containsExactly("floor(n/2)", null, "7", "floor(n/2)");
            assertThat(jdbc.sql("SELECT command FROM schedule ORDER BY id")
                            .query()
                            .singleColumn())
                    .containsExactly(request.formatted("2^2*n"), "{broken", "{\"options\": {\"predict\": [1]}}");
        }
    }

    private record On(Connection getConnection) implements Context {
        @Override
        public Configuration getConfiguration() {
            throw new UnsupportedOperationException();
        }
    }
}
