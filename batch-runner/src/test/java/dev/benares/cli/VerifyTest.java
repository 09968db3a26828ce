package dev.benares.cli;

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
}
