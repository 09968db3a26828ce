package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.Textbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VerifyTest extends ProductTest {
    private static final String SECOND_CHUNK = " WHERE first_move = (SELECT MIN(last_move) + 1 FROM chunk)";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            blocks | DELETE FROM chunk
            counts | DELETE FROM chunk
            blocks | UPDATE chunk SET checksum = '00000000'
            counts | UPDATE chunk SET checksum = '00000000'
            blocks | UPDATE chunk SET tallies = '0,1'
            blocks | UPDATE chunk SET tallies = 'x'
            blocks | UPDATE chunk SET end_position = start_position
            counts | UPDATE chunk SET start_position = '012'
            blocks | UPDATE chunk SET segments = SUBSTRING(segments, 33)
            blocks | UPDATE chunk SET segments = X'01'
            """)
    void namesADamagedOrMissingChunk(String store, String damage) {
        benares.ok("solve hanoi --disks 25 --threads 2 --store", store);
        String range = benares.sql("SELECT first_move, 'to', last_move FROM chunk" + SECOND_CHUNK)
                .get(0);
        benares.sql(damage + SECOND_CHUNK);
        assertThat(benares.run("verify 1").expect(1).out()).contains("1 problem", "moves " + range);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DELETE FROM segment WHERE leaf",
                "DELETE FROM segment WHERE NOT leaf",
                "UPDATE segment SET content = X'00' WHERE leaf",
                "UPDATE segment SET content = (SELECT content FROM segment WHERE leaf ORDER BY id LIMIT 1) WHERE leaf",
                "UPDATE segment SET content = SUBSTRING(content, 33) WHERE NOT leaf"
            })
    void namesTheRangeOfADamagedOrMissingSegment(String damage) {
        benares.ok("solve hanoi --disks 20 --threads 1");
        benares.sql(damage);
        assertThat(benares.run("verify 1").expect(1).out()).contains("moves 1 to 1048575", "segment");
        assertThat(benares.run("moves 1 --count 1").expect(1).err()).contains("moves 1 to 1048575");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DELETE FROM move_row WHERE id = 77",
                "UPDATE move_row SET piece = 9 WHERE id = 77",
                "UPDATE run SET checksum = '00000000'"
            })
    void noticesWrongRowsAndTotals(String damage) {
        benares.ok("solve hanoi --disks 8 --store rows");
        benares.sql(damage);
        assertThat(benares.run("verify 1").expect(1).out()).contains("moves 1 to 255");
    }

    @Test
    void resumeDoesAgainWhatNoChunkCovers() {
        benares.ok("solve hanoi --disks 27 --threads 3 --for 1ms");
        benares.sql("DELETE FROM chunk" + SECOND_CHUNK);
        benares.sql("DELETE FROM batch_job_instance");
        assertThat(fields(benares.json("resume").get(0), "verdict", "checksum"))
                .isEqualTo("match " + Textbook.checksum(27));
        benares.ok("verify 1");
    }

    @Test
    void unreadableBatchHistoryBlocksNoResume() {
        benares.ok("solve hanoi --disks 27 --for 1ms");
        benares.sql("UPDATE batch_job_execution_context SET short_context = 'x', serialized_context = NULL");
        benares.sql("UPDATE batch_job_execution_params SET parameter_type = 'no.such.Class'");
        assertThat(fields(benares.json("resume").get(0), "verdict")).isEqualTo("match");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
     solve hanoi --disks 6     | UPDATE run SET predicted = 99           | prediction is 99
     solve legend --for 1ms    | UPDATE run SET predicted = 1e19         | prediction is
     solve hanoi --disks 6     | UPDATE run SET verdict = 'mismatch'     | verdict is mismatch
     solve legend --for 1ms    | UPDATE run SET verdict = 'match'        | verdict is match
     census hanoi --disks 6    | UPDATE run SET predicted = 99           | prediction is 99
     census hanoi --disks 6    | UPDATE census_cursor SET transfer = 62  | transfer is 62
     census rings --rings 6    | UPDATE census_cursor SET transfer = -1  | transfer is missing
     solve slide --board 1,2/0,3 | UPDATE run SET predicted = 5          | prediction is 5
     solve slide --board 1,2/0,3 | UPDATE run SET verdict = 'mismatch'   | verdict is mismatch
     solve hanoi --disks 6     | UPDATE run SET status = 'compleued'     | 'compleued'
     solve hanoi --disks 6     | UPDATE run SET tallies = 'x'            | Run 1 is damaged
     solve legend --for 1ms    | UPDATE run SET verdict = 'p'            | Run 1 is damaged
     census hanoi --disks 6    | UPDATE run SET checksum = 'zz'          | Run 1 is damaged
     """)
    void worksOutTheRunsOwnRowAgainAndMendsIt(String solve, String damage, String problem) {
        String[] result = {"status", "predicted", "measured", "verdict", "checksum"};
        String before = fields(benares.json(solve).get(0), result);
        benares.sql(damage);
        assertThat(benares.run("verify 1").expect(1).out()).contains(problem);
        benares.ok("verify 1 --repair");
        assertThat(fields(benares.json("show 1"), result)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"status = 'compleued'", "method = 'blocke'", "puzzle = 'hanoj'", "rule = 'classib'"})
    void aDamagedRowIsNamedAndTheOtherRunsAreServed(String damage) {
        benares.ok("solve hanoi --disks 1..3");
        benares.sql("UPDATE run SET " + damage + " WHERE id = 2");
        Outcome runs = benares.run("runs --json").expect(1);
        assertThat(runs.json().findValuesAsString("measured")).containsExactly("1", "7");
        assertThat(runs.err())
                .contains("Run 2 is damaged", "verify 2 --repair", "delete 2")
                .hasLineCount(1);
        assertThat(benares.run("report --out", folder.resolve("site")).expect(1).out())
                .contains("Reported 2 runs");
        benares.run("show 2").expect(1);
        benares.ok("verify 3");
        benares.ok("delete 2");
        benares.ok("runs");
    }

    @Test
    void aRepairThatDoesNotFinishExits1() {
        benares.ok("solve hanoi --disks 25");
        benares.sql("DELETE FROM chunk");
        Signals signals = new Signals();
        signals.pause().request();
        assertThat(benares.run(signals, "verify 1 --repair").expect(1).out()).contains("did not finish", "resume 1");
    }
}
