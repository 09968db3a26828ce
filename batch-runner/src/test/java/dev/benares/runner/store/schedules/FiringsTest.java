package dev.benares.runner.store.schedules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.options.Request;
import dev.benares.core.options.Values;
import dev.benares.core.status.Firing;
import dev.benares.runner.cli.ProductTest;
import dev.benares.runner.cli.SettableClock;
import dev.benares.runner.database.Database;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a schedule is owed, on a clock that is moved by hand. */
class FiringsTest extends ProductTest {
    private final SettableClock clock = new SettableClock();
    private Database database;
    private Firings firings;
    private Schedule hourly;

    @BeforeEach
    void addSchedule() {
        clock.set(Instant.parse("2027-01-04T02:30:00Z"));
        database = benares.open();
        firings = new Firings(database, clock);
        hourly = new Schedules(database, clock)
                .add(
                        "hourly",
                        new Cron("@hourly", ZoneOffset.UTC),
                        new Request("solve", "legend", Values.NONE),
                        null,
                        false);
    }

    @AfterEach
    void close() {
        database.close();
    }

    private List<String> after(Duration time) {
        clock.advance(time);
        firings.recordIfDue(hourly.id());
        return firings.history(hourly, 10).stream()
                .map(firing -> firing.outcome().toString())
                .toList();
    }

    @Test
    void firesOnceWhenDueAndSkipsWhileItRuns() {
        assertThat(after(Duration.ofMinutes(20))).isEmpty();
        assertThat(after(Duration.ofMinutes(20))).containsExactly("waiting");
        assertThat(after(Duration.ZERO)).containsExactly("waiting");
        Firings.Claim claim = firings.claim(hourly.id()).orElseThrow();
        assertThat(firings.claim(hourly.id())).isEmpty();
        assertThat(after(Duration.ofHours(1))).containsExactly("running", "skipped");
        firings.end(claim.firing(), Firing.Outcome.COMPLETED, "");
        claim.hold().close();
        assertThat(firings.owedSchedules()).isEmpty();
    }

    @Test
    void missedFiringsLeadToOneCatchUp() {
        assertThat(after(Duration.ofHours(5))).containsExactly("waiting");
        assertThat(firings.history(hourly, 1).get(0).detail()).contains("5 missed");
    }

    @Test
    void aFiringWhoseSchedulerDiedIsTakenUp() {
        after(Duration.ofHours(1));
        firings.claim(hourly.id()).orElseThrow().hold().close();
        assertThat(after(Duration.ZERO)).containsExactly("interrupted");
        firings.claim(hourly.id()).orElseThrow();
        assertThat(after(Duration.ZERO)).containsExactly("interrupted", "running");
    }
}
