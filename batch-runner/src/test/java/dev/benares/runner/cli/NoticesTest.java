package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.benares.runner.remote.BrokerAddress;
import dev.benares.runner.watch.Webhook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class NoticesTest extends ProductTest {
    private final Hook hook = new Hook();

    @AfterEach
    void close() {
        hook.close();
    }

    @Test
    void whatAReceiverRefusedIsToldInOrderByTheNextProcess() {
        hook.answer(500);
        Outcome refused = benares.run("solve hanoi --disks 1..2 --verbose --notify", hook.url())
                .expect(0);
        assertThat(refused.err()).contains("it answered 500").doesNotContain(Hook.SECRET);
        assertThat(benares.run("status").expect(1).out()).contains("do not reach the webhook", "500");
        hook.answer(200);
        benares.withVariable("BENARES_NOTIFY", hook.url()).ok("solve hanoi --disks 3 --name", "<!channel>");
        assertThat(hook.accepted("text"))
                .containsExactly(
                        "Job 1 (solve) has completed: 2 runs done.", "Run 3 (&lt;!channel&gt;) completed: 7 measured.");
        benares.ok("resume");
        benares.ok("status");
        assertThat(hook.accepted("run")).containsExactly("", "3");
        assertThat(benares.sql("SELECT * FROM receiver"))
                .singleElement()
                .asString()
                .doesNotContain(Hook.SECRET);
    }

    @Test
    void aSolveEndsThoughItsReceiverNeverAnswers() {
        hook.answer(0);
        assertThat(benares.run("solve hanoi --disks 1..3 --notify", hook.url())
                        .expect(0)
                        .err())
                .contains("Not waiting for the webhook");
        assertThat(hook.calls()).isEqualTo(1);
    }

    @Test
    void aCommandGetsTheEventOnItsInputAlone() throws IOException {
        Path told = folder.resolve("told");
        String name = "$(touch " + folder.resolve("run") + ")";
        benares.ok("solve hanoi --disks 2 --name", name, "--notify-command", "cat >> '" + told + "'");
        assertThat(new JsonMapper().readTree(Files.readString(told)))
                .isEqualTo(benares.json("events").get(2));
        assertThat(folder.resolve("run")).doesNotExist();
    }

    @Test
    void aRepeatingFailureIsToldEverMoreRarely() {
        SettableClock clock = new SettableClock();
        benares.withClock(clock).ok("schedule add broken --every 30d -- resume missing");
        for (int minutes = 0; minutes < 240; minutes += 25) {
            benares.run("schedule run broken").expect(1);
            clock.advance(Duration.ofMinutes(25));
        }
        benares.ok("resume --notify", hook.url());
        assertThat(benares.json("events")).hasSize(10);
        assertThat(hook.accepted("schedule"))
                .as("at 0, 25, 100 and 225 minutes")
                .hasSize(4)
                .containsOnly("broken");
    }

    @Test
    void anAddressIsNeverStoredOrEchoed() {
        assertThat(benares.run("schedule add x --every 1h -- solve legend --notify", hook.url())
                        .expect(2)
                        .err())
                .contains("benares scheduler")
                .doesNotContain(Hook.SECRET);
        assertThat(benares.run("solve hanoi --disks 1 --notify ftp://" + Hook.SECRET)
                        .expect(2)
                        .err())
                .contains("cannot be used")
                .doesNotContain(Hook.SECRET);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void everyAlarmGetsPastARateLimitAndAnEventThatIsRefusedForGood() {
        AtomicInteger calls = new AtomicInteger();
        // As on Discord, a notice without content is a bad request.
        hook.answer(notice -> calls.incrementAndGet() % 3 == 0
                ? 429
                : !notice.has("content") || notice.get("run").asInt() == 2 ? 400 : 200);
        benares.run("solve hanoi --disks 1..5 --predict 99").expect(1);
        benares.ok("resume --notify", hook.url());

        assertThat(hook.accepted("run")).containsExactly("1", "3", "4", "5");
        assertThat(benares.run("status --json").out())
                .contains("was refused by the webhook, which takes others: Run 2");
    }

    @Test
    void idsNeverComeAgainAfterARestore() {
        benares.ok("solve hanoi --disks 1");
        benares.ok("backup", folder.resolve("backup"));
        benares.withVariable("BENARES_NOTIFY", hook.url()).ok("solve hanoi --disks 2");
        benares.ok("restore --yes", folder.resolve("backup"));
        benares.ok("solve hanoi --disks 3");
        assertThat(hook.accepted("id")).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void aQuietSchedulersReceiverIsNotForgotten() {
        SettableClock clock = new SettableClock();
        benares.withClock(clock).ok("runs");
        try (Served unused = new Served(benares, "scheduler --notify " + hook.url() + " --serve")) {
            clock.advance(Duration.ofDays(31));
            benares.run("solve hanoi --disks 1 --predict 9 --notify-command true")
                    .expect(1);
            Child.await("the alarm", () -> hook.accepted("kind").contains("mismatch"));
        }
    }

    @Test
    void aSchedulerThatCannotOpenItsDatabaseSaysSoOnce() throws IOException {
        assumeTrue(benares.isOnFile());
        benares.ok("solve hanoi --disks 1");
        Files.write(benares.file(), new byte[0]);
        IntStream.range(0, 2)
                .forEach(start -> benares.run("scheduler --notify", hook.url()).expect(1));
        assertThat(hook.accepted("kind")).containsExactly("damaged");
    }

    @Test
    void aHostsNameMayHoldAnUnderscore() {
        assertThat(new Webhook("http://my_hooks:8080/x").label()).isEqualTo("the webhook");
        assertThat(BrokerAddress.of("amqp://u:p_w@my_broker:5672/a_b", null, null))
                .hasToString("amqp://my_broker:5672/a_b");
    }
}
