package dev.benares.runner.cli;

import static java.math.BigInteger.ONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.Textbook;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class StoredMovesTest extends ProductTest {
    @Test
    void printsMovesInEveryFormat() {
        benares.ok("solve hanoi --disks 2");
        assertThat(benares.ok("moves 1 --format csv")).isEqualTo("step,disk,from,to\n1,1,A,B\n2,2,A,C\n3,1,B,C\n");
        assertThat(benares.ok("moves 1 --from 3")).isEqualTo("3: disk 1 from B to C\n");
        assertThat(benares.ok("moves 1 --count 1 --format JSONL"))
                .isEqualTo("{\"step\":\"1\",\"disk\":1,\"from\":\"A\",\"to\":\"B\"}\n");
        assertThat(benares.json("moves 1").findValuesAsString("to")).containsExactly("B", "C", "C");
    }

    @Test
    void readsAcrossMoveTwoToThe63() {
        benares.ok("solve legend --from 2^63-1e6 --count 2e6");
        assertThat(benares.ok("moves 1 --from 2^63-1 --count 3 --format csv")
                        .lines()
                        .skip(1))
                .containsExactly(
                        "9223372036854775807,1,A,B", "9223372036854775808,64,A,C", "9223372036854775809,1,B,C");
        assertThat(benares.onTerminal().ok("moves 1").lines()).hasSize(20);
    }

    @Test
    void theViewsShowRunsTimingsAndMoves() {
        benares.ok("solve hanoi --disks 2");
        String url = benares.isOnFile() ? benares.json("db").get("url").asString() : benares.location();
        assertThat(Product.sql(url, "SELECT run, puzzle, size, predicted, measured, difference, verdict FROM runs"))
                .containsExactly("1 hanoi 2 3 3 0 match");
        assertThat(Product.sql(url, "SELECT run, first_move, last_move, moves FROM timings WHERE seconds > 0"))
                .containsExactly("1 1 3 3");
        assertThat(Product.sql(url, "SELECT step, disk, from_peg, to_peg FROM moves ORDER BY step"))
                .containsExactly("1 1 A B", "2 2 A C", "3 1 B C");
    }

    @Test
    void rowsAreWrittenAsTheRunGoesAndNeverTwice() {
        BigInteger done = measured(
                benares.json("solve hanoi --disks 13 --store rows --for 1ms").get(0));
        assertThat(done).isBetween(ONE, BigInteger.valueOf(8190));
        assertThat(benares.sql("SELECT COUNT(*) FROM moves")).containsExactly(done.toString());
        assertThat(fields(benares.json("resume").get(0), "checksum")).isEqualTo(Textbook.checksum(13));
        assertThat(benares.sql("SELECT COUNT(*), MAX(step) FROM moves")).containsExactly("8191 8191");
    }

    @Test
    void expandsOverlappingWindowsOnce() {
        benares.ok("solve hanoi --disks 17");
        benares.ok("expand 1 --from 65530 --count 10");
        benares.ok("expand 1 --from 65535 --count 10");
        assertThat(benares.sql("SELECT COUNT(*), MAX(disk) FROM moves")).containsExactly("15 17");
        benares.ok("verify 1");
    }

    @Test
    void rowsRunOnAcrossPagesOfKeys() {
        benares.ok("solve legend --from 2^63-2 --count 4 --store rows");
        benares.ok("solve legend --method composed");
        benares.ok("expand 2 --from 2^64-1");
        benares.ok("expand 2 --from 2^32-1 --count 2");
        assertThat(benares.sql("SELECT run, step, disk FROM moves ORDER BY run, step"))
                .containsExactly(
                        "1 9223372036854775806 2",
                        "1 9223372036854775807 1",
                        "1 9223372036854775808 64",
                        "1 9223372036854775809 1",
                        "2 4294967295 1",
                        "2 4294967296 33",
                        "2 18446744073709551615 1");
        benares.ok("verify 1");
        benares.ok("verify 2");
        benares.sql("UPDATE move_row SET piece = 9 WHERE piece IN (33, 64)");
        benares.run("verify 1").expect(1);
        benares.run("verify 2").expect(1);
    }

    @Test
    void countsKeepNoMoves() {
        benares.ok("solve hanoi --disks 5 --store counts");
        assertThat(benares.sql("SELECT (SELECT COUNT(*) FROM segment), (SELECT COUNT(*) FROM moves)"))
                .containsExactly("0 0");
        assertThat(benares.run("moves 1").expect(2).err()).contains("--store blocks");
    }

    @Test
    void deleteFreesWhatNoOtherRunUses() {
        benares.ok("solve hanoi --disks 19..20");
        benares.ok("expand 2 --count 50");
        benares.ok("delete 2");
        benares.ok("verify 1");
        benares.ok("delete 1");
        assertThat(
                        benares.sql(
                                "SELECT (SELECT COUNT(*) FROM segment), (SELECT COUNT(*) FROM chunk), (SELECT COUNT(*) FROM move_row)"))
                .containsExactly("0 0 0");
    }

    @Test
    void deleteAsksBeforeOverAMinuteOfWorkGoes() {
        benares.ok("solve hanoi --disks 1..2");
        benares.sql("UPDATE attempt SET nanos = 61e9");
        assertThat(benares.run("delete 1").expect(2).err()).contains("61 s", "--yes");
        benares.ok("delete 1 --yes");
        benares.onTerminal().withInput("\n".getBytes(UTF_8)).run("delete 2").expect(2);
        benares.withInput("Y\n".getBytes(UTF_8)).ok("delete 2");
        assertThat(benares.json("runs")).isEmpty();
    }
}
