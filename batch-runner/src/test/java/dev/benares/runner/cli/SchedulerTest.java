package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SchedulerTest extends ProductTest {
    final SettableClock clock = new SettableClock();

    List<String> outcomes(String schedule) {
        return benares.json("schedule history", schedule).findValuesAsString("outcome");
    }

    void awaitOutcomes(String schedule, String... expected) {
        Child.await(
                List.of(expected) + " of " + schedule,
                () -> Collections.indexOfSubList(outcomes(schedule), List.of(expected)) >= 0);
    }

    @Test
    void aSolveIsCheckedWhenItIsAdded() {
        assertThat(benares.run("schedule add x --every 1h -- solve hanoi --disks 65")
                        .expect(2)
                        .err())
                .contains("65 disks");
        assertThat(benares.run("schedule add x --every 1h -- delete 1")
                        .expect(2)
                        .err())
                .contains("cannot be scheduled");
        assertThat(benares.run("schedule add x --cron @daily --zone Mars -- solve legend")
                        .expect(2)
                        .err())
                .contains("Mars");
        assertThat(folder).isEmptyDirectory();
        JsonNode added =
                benares.json("schedule add x --cron @daily --report site -- solve legend --db", benares.location());
        assertThat(fields(added, "command", "report"))
                .isEqualTo("[\"solve\",\"legend\"] " + Path.of("site").toAbsolutePath());
        benares.run("schedule add X --every 1h -- solve legend").expect(2);
    }

    @Test
    void missedNightsLeadToOneCatchUpAndALongFiringRefreshesItsReport() {
        Path page = folder.resolve("site/index.html");
        benares.withClock(clock)
                .ok("schedule add nightly --cron @daily --report " + page.getParent() + " -- solve legend --threads 1");
        clock.advance(Duration.ofDays(5));
        Signals signals = new Signals();
        CompletableFuture<String> scheduler = CompletableFuture.supplyAsync(
                () -> benares.run(signals, "scheduler").expect(0).out());
        try {
            awaitOutcomes("nightly", "running");
            clock.advance(Duration.ofMinutes(4));
            Child.await("the report", () -> Files.exists(page));
            clock.advance(Duration.ofDays(1));
            awaitOutcomes("nightly", "running", "skipped");
            benares.ok("stop legend");
            awaitOutcomes("nightly", "paused", "skipped");
        } finally {
            signals.pause().request();
            scheduler.join();
        }
        assertThat(benares.ok("schedule history nightly")).containsOnlyOnce("One catch-up for 5 missed firings");
        assertThat(benares.json("show legend").get("seconds").asDouble())
                .as("the jumps of the clock are no working time")
                .isLessThan(200);
    }

    @Test
    void aDamagedScheduleIsNamedAndCanBeRemoved() {
        List.of("bad", "good").forEach(name -> benares.ok("schedule add " + name + " --cron @daily -- solve legend"));
        benares.sql("UPDATE schedule SET zone = 'Europe/Berlim' WHERE name = 'bad'");
        Outcome list = benares.run("schedule list --json").expect(0);
        assertThat(list.json().findValuesAsString("name")).containsExactly("good");
        assertThat(list.err()).contains("'bad' is damaged");
        benares.ok("schedule remove bad");
        assertThat(benares.run("schedule list").err()).isEmpty();
    }
}
