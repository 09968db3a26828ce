package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@code db --query} gives all of an answer, or says why it gives none. */
class QueryTest extends ProductTest {
    @BeforeEach
    void solve() {
        benares.ok("solve hanoi --disks 3");
    }

    private String csv(String sql) {
        return benares.ok("db --format csv --query", sql).replace("\r", "");
    }

    @Test
    void twoColumnsOfOneNameAreKeptOrRefused() {
        String sql = "SELECT run, size AS run FROM runs";
        assertThat(csv(sql)).isEqualTo("run,run\n1,3\n");
        Outcome json = benares.run("db --json --query", sql).expect(2);
        assertThat(json.err()).contains("'run'", "AS");
        assertThat(json.out()).isEmpty();
    }

    @Test
    void aSecondStatementIsRefusedButNotEverySemicolon() {
        assertThat(benares.run("db --query", "SELECT 1; SELECT 2").expect(2).err())
                .contains("more than one statement");
        assertThat(csv("SELECT ';' AS sign /* ; */ FROM runs; -- and; so on")).isEqualTo("sign\n;\n");
    }

    @Test
    void numbersHaveNoExponent() {
        String sql = "SELECT seconds * 0 AS a, -0.000000001 AS b, CAST(0.00001 AS REAL) AS c FROM runs";
        assertThat(csv(sql)).isEqualTo("a,b,c\n0.000000000,-0.000000001,0.000010\n");
        assertThat(benares.ok("db --query", sql)).containsPattern("0.000000000 +-0.000000001 +0.000010");
    }

    @Test
    void whatIsNoNumberIsText() {
        String sql = "SELECT CAST('NaN' AS DOUBLE) AS a";
        assertThat(csv(sql)).isEqualTo("a\nNaN\n");
        assertThat(benares.json("db --query", sql).get(0).get("a").stringValue())
                .isEqualTo("NaN");
    }
}
