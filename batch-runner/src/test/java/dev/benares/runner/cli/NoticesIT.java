package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class NoticesIT extends ProductTest {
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
        hook.answer(200);
        benares.withVariable("BENARES_NOTIFY", hook.url()).ok("solve hanoi --disks 3 --name", "<!channel>");
        assertThat(hook.accepted("run")).containsExactly("1", "2", "3");
        assertThat(hook.accepted("text")).endsWith("Run 3 (&lt;!channel&gt;) completed: 7 measured.");
        benares.ok("resume");
        assertThat(hook.accepted("run")).hasSize(3);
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
    void milestonesAreToldAndACrashByTheNextProcessThatCan() {
        try (Child solve = benares.start("solve legend --threads 1 --checkpoint 200ms --notify", hook.url())) {
            Child.await("a milestone", () -> hook.calls() > 0);
            solve.kill();
        }
        assertThat(hook.accepted("text").get(0)).matches("Run 1 \\(legend\\): disk \\d+ has moved .*");
        benares.ok("solve hanoi --disks 1");
        benares.ok("serve --port 0 --for 1ms --notify", hook.url());
        assertThat(hook.accepted("kind")).endsWith("interrupted", "completed");
    }
}
