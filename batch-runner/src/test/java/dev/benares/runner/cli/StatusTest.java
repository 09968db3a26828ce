package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.benares.core.runs.Machine;
import dev.benares.core.runs.Run;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.Hold;
import dev.benares.runner.services.Pause;
import dev.benares.runner.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class StatusTest extends ProductTest {
    private final SettableClock clock = new SettableClock();

    private List<String> problems() {
        Outcome status = benares.run("status --json");
        List<String> kinds = status.json().get("problems").findValuesAsString("kind");
        assertThat(status.exitCode()).isEqualTo(kinds.isEmpty() ? 0 : 1);
        assertThat(status.json().get("ok").asBoolean()).isEqualTo(kinds.isEmpty());
        return kinds;
    }

    @Test
    void aMismatchCountsUntilItIsDeleted() {
        assertThat(problems()).isEmpty();
        benares.run("solve hanoi --disks 3 --predict 8").expect(1);
        assertThat(problems())
                .as("a difference from the user's own prediction is a finding")
                .isEmpty();
        benares.sql(
                "UPDATE run SET expected = 8, basis = 'formula', own_prediction = NULL, series_formula = NULL, formula_value = NULL");
        assertThat(problems()).containsExactly("mismatch");
        assertThat(benares.run("status").out()).contains("measured 7, predicted 8", "benares delete 1");
        benares.ok("delete 1");
        assertThat(problems()).isEmpty();
    }

    @Test
    void damageCountsFromTheVerifyThatFindsItToTheRepair() {
        benares.ok("solve hanoi --disks 5");
        benares.sql("UPDATE chunk SET checksum = '00000000'");
        benares.ok("schedule add check --every 1d -- verify --all");
        benares.run("schedule run check").expect(1);
        assertThat(problems()).containsExactly("damaged", "failed");
        benares.ok("verify 1 --repair");
        assertThat(problems()).isEmpty();
        assertThat(benares.json("events").findValuesAsString("kind"))
                .containsSubsequence("completed", "damaged", "failed", "mended");
    }

    @Test
    void aFailedFiringShowsEverywhereUntilOneSucceeds() throws IOException {
        Path boards = Files.writeString(folder.resolve("boards.txt"), "1 2/0 3");
        benares.ok("schedule add nightly --cron @daily --zone Asia/Kolkata -- solve slide --boards", boards);
        Files.delete(boards);
        benares.run("schedule run nightly").expect(1);
        assertThat(problems()).containsExactly("failed");
        assertThat(benares.ok("schedule list")).contains("FAILED", "boards.txt", "T00:00:00+05:30");
        assertThat(benares.ok("runs --format prometheus"))
                .contains("benares_schedule_failing{schedule=\"nightly\"} 1", "outcome=\"failed\"");
        benares.ok("report --out", folder.resolve("site"));
        assertThat(Files.readString(folder.resolve("site/index.html"))).contains("nightly", "failed");
        assertThat(fields(benares.json("events").get(0), "kind", "schedule", "run"))
                .isEqualTo("failed nightly null");

        Files.writeString(boards, "1 2/0 3");
        benares.ok("schedule run nightly");
        assertThat(problems()).isEmpty();
    }

    @Test
    void aReplacedScheduleKeepsItsHistoryAndLosesItsFailure() {
        benares.ok("schedule add upkeep --every 1h -- resume missing");
        benares.run("schedule run upkeep").expect(1);
        benares.ok("schedule add upkeep --every 2h --replace -- backup " + folder.resolve("backups") + " --keep 2");
        assertThat(problems()).isEmpty();
        IntStream.range(0, 3).forEach(i -> benares.ok("schedule run upkeep"));
        assertThat(benares.json("schedule history upkeep").findValuesAsString("outcome"))
                .containsExactly("failed", "completed", "completed", "completed");
        assertThat(folder.resolve("backups").toFile().list()).hasSize(2);
    }

    @Test
    void aScheduleThatNobodyFiresIsOverdue() {
        benares.withClock(clock).ok("schedule add hourly --every 1h -- solve hanoi --disks 3");
        assertThat(problems()).isEmpty();
        clock.advance(Duration.ofHours(2));
        assertThat(problems()).containsExactly("overdue");
        benares.ok("schedule pause hourly");
        assertThat(problems()).isEmpty();
    }

    @Test
    void aRunThatSavesNothingIsStalledWhetherItsProcessLivesOrNot() {
        benares.withClock(clock).ok("solve legend --for 1ms");
        try (Database database = benares.open()) {
            Store store = benares.services(database, new Pause()).store();
            Run run = store.runs().get(1);
            try (Hold unused = store.attempts().hold(run)) {
                store.attempts().begin(run, Machine.here(""), 1, Duration.ofMinutes(10));
                clock.advance(Duration.ofMinutes(20));
                assertThat(problems()).isEmpty();
                clock.advance(Duration.ofMinutes(20));
                assertThat(benares.run("status").expect(1).out())
                        .contains("has saved nothing since", "next milestone disk ");
            }
        }
        assertThat(problems()).containsExactly("stalled");
        benares.ok("resume --for 1ms");
        assertThat(problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve legend", "resume legend", "resume --all"})
    void timeLeftAllowsForTheSchedule(String command) {
        benares.ok("solve legend --for 1ms");
        benares.ok("schedule add other --cron @hourly -- solve hanoi --disks 63 --for 30m");
        benares.ok("schedule add nightly --cron @daily --zone UTC -- " + command + " --for 2h");
        JsonNode run = benares.json("show legend");
        assertThat(run.get("calendarSecondsLeft").asDouble()
                        / run.get("secondsLeft").asDouble())
                .isBetween(11.99, 12.01);
        assertThat(benares.ok("show legend")).contains("on the schedule nightly");
    }

    @Test
    void theHistoryIsPrunedButForWhatAReceiverIsOwed() {
        benares.ok("solve hanoi --disks 1");
        benares.ok("solve hanoi --disks 2");
        benares.sql(
                "INSERT INTO receiver VALUES (1, '', '', (SELECT MIN(id) FROM event WHERE notice), 0, CURRENT_TIMESTAMP)");
        benares.sql(
                "INSERT INTO event (id, at, kind, text) SELECT (SELECT MAX(id) FROM event) + x, CURRENT_TIMESTAMP, 'started', '' FROM "
                        + (benares.isOnFile() ? "SYSTEM_RANGE" : "generate_series") + "(1, 10000)"
                        + (benares.isOnFile() ? "" : " x"));
        benares.ok("solve hanoi --disks 3");
        assertThat(benares.json("events").values().stream()
                        .filter(event -> !event.get("run").isNull())
                        .map(event -> fields(event, "run", "kind")))
                .containsExactly("2 completed", "3 queued", "3 started", "3 completed");
        clock.advance(Duration.ofDays(8));
        assertThat(benares.withClock(clock).json("events --since 7d")).isEmpty();
    }

    @Test
    void aSearchThatRunsOutOfMemoryIsAProblemAndBlocksNoOtherRun() {
        benares.ok("solve hanoi --pegs 4 --rule cyclic --search --disks 27 --method composed --for 1ms");
        benares.ok("solve hanoi --disks 27 --for 1ms");
        assertThat(benares.withVariable("BENARES_SEARCH_MEMORY", "1m")
                        .run("resume --all --json")
                        .expect(1)
                        .json()
                        .findValuesAsString("status"))
                .containsExactly("paused", "completed");
        assertThat(problems()).containsExactly("failed");
        assertThat(benares.ok("runs --format prometheus")).contains("benares_problems{kind=\"failed\"} 1");

        benares.withVariable("BENARES_SEARCH_MEMORY", "1g").ok("resume");
        assertThat(problems()).isEmpty();
    }

    @Test
    void copiesThatCannotBeRenewedAreAProblemUntilTheyAre() throws IOException {
        assumeTrue(benares.isOnFile());
        benares.ok("solve hanoi --disks 1");
        Path obstacle = Files.createDirectory(Path.of(benares.file() + ".good-2.zip"));
        benares.ok("solve hanoi --disks 2");
        assertThat(problems()).containsExactly("failed");
        Files.delete(obstacle);
        benares.ok("solve hanoi --disks 3");
        assertThat(problems()).isEmpty();
    }
}
