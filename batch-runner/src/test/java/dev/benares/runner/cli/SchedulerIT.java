package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.runner.database.Database;
import java.time.Duration;
import java.util.Collections;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Also schedulers as real processes. */
@Tag("campaign")
class SchedulerIT extends SchedulerTest {
    @Test
    void twoSchedulersNeverFireTwiceAndAFailingScheduleStopsNoOther() {
        try (Child one = benares.start("scheduler").awaitMessage("Running");
                Child other = benares.start("scheduler").awaitMessage("Running")) {
            benares.ok("schedule add broken --every 1s -- solve hanoi --disks 2");
            benares.ok("schedule add quick --every 2s -- solve hanoi --disks 3");
            try (Database database = benares.open()) {
                database.sql("UPDATE schedule SET command = REPLACE(command, '\"2\"', '\"99\"') WHERE name = 'broken'")
                        .update();
            }
            Child.await(
                    "firings",
                    () -> Collections.frequency(outcomes("quick"), "completed") >= 3
                            && outcomes("broken").contains("failed"));
            benares.ok("schedule remove broken");
            benares.ok("schedule pause quick");
            one.signal("TERM").finish().expect(143);
            other.signal("TERM").finish().expect(143);
        }
        JsonNode history = benares.json("schedule history quick");
        assertThat(history.findValuesAsString("due")).doesNotHaveDuplicates();
        assertThat(benares.sql("SELECT COUNT(*) FROM runs WHERE size = 3").get(0))
                .isEqualTo(Long.toString(history.findValues("runs").stream()
                        .filter(runs -> !runs.isEmpty())
                        .count()));
    }

    @Test
    void aRestartedSchedulerTakesUpTheInterruptedWork() {
        clock.advance(Duration.ofHours(-25));
        benares.withClock(clock).ok("schedule add nightly --every 24h -- solve legend --threads 1 --for 6s");
        try (Child first = benares.start("scheduler")) {
            Child.await(
                    "progress",
                    () -> benares.json("runs").values().stream()
                            .anyMatch(run -> measured(run).signum() > 0));
            first.kill();
        }
        assertThat(outcomes("nightly")).containsExactly("interrupted");
        try (Child second = benares.start("scheduler")) {
            awaitOutcomes("nightly", "interrupted", "paused");
            assertThat(second.isAlive()).isTrue();
        }
        assertThat(fields(benares.json("show legend"), "status", "attempts")).isEqualTo("paused 2");
    }
}
