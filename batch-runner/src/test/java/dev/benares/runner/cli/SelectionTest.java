package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SelectionTest extends ProductTest {
    private final SettableClock clock = new SettableClock();

    @BeforeEach
    void fill() {
        benares.withClock(clock).ok("solve hanoi --disks 1..4 --name sweep");
        clock.advance(Duration.ofDays(40));
        benares.ok("solve hanoi --disks 5");
        benares.ok("solve legend --for 1ms");
    }

    private String ids(String line) {
        return benares.json(line).values().stream()
                .map(run -> fields(run, "id"))
                .collect(Collectors.joining(" "));
    }

    @Test
    void everyCommandTakesTheSameSelections() {
        for (String command : List.of("runs", "verify", "delete --dry-run --all")) {
            assertThat(ids(command + " 6 2..3 3")).isEqualTo("2 3 6");
            assertThat(ids(command + " --older-than 30d")).isEqualTo("1 2 3 4");
            assertThat(ids(command + " 4..99 --status completed")).isEqualTo("4 5");
            assertThat(ids(command + " --status failed")).isEmpty();
        }
        assertThat(ids("verify --all")).isEqualTo("1 2 3 4 5 6");
        assertThat(fields(benares.json("report sweep 6 --older-than 1d --out", folder.resolve("site")), "runs"))
                .isEqualTo("4");
    }

    @Test
    void manyAreDeletedOnlyWhenThatIsPlainlyMeant() {
        for (String vague : List.of(
                "delete",
                "delete sweep",
                "delete --status completed",
                "delete --all",
                "delete --all --older-than 1ms",
                "delete 1..99",
                "delete 7..9",
                "delete --status done")) {
            benares.run(vague).expect(2);
        }
        assertThat(ids("delete 1..2")).isEqualTo("1 2");
        assertThat(ids("delete sweep --all")).isEqualTo("3 4");
        assertThat(fields(benares.json("delete 5").get(0), "id", "deleted")).isEqualTo("5 true");
        assertThat(ids("runs")).isEqualTo("6");
    }
}
