package dev.benares.runner.remote;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.Solving;
import dev.benares.runner.cli.ProductTest;
import dev.benares.runner.database.Database;
import dev.benares.runner.plan.Allowance;
import dev.benares.runner.plan.Places;
import dev.benares.runner.plan.Scale;
import dev.benares.runner.services.Pause;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.AttemptId;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A worker's objection stands though its reply never arrives. */
class ObjectionsTest extends ProductTest {
    private static final Places.Worker SELF = new Places.Worker("one", 1);

    private void asWorker(Consumer<Services> work) {
        try (Database open = benares.open()) {
            work.accept(benares.services(open, new Pause()));
        }
    }

    private void ask(int failedAttempt) {
        Duration minute = Duration.ofMinutes(1);
        Messages.Item item = new Messages.WholeRun(1, failedAttempt, Scale.LARGE, Allowance.wholeMachine(1, minute));
        asWorker(services -> new WholeRunProcessor(services, SELF)
                .process(new Messages.Request(1, "nowhere", 0, minute, List.of(item))));
    }

    @Test
    void aRequestFromBeforeARunFailedDoesNotTryItAgain() {
        benares.withPuzzles(Solving.illegalOnce(3)).run("solve hanoi --disks 3").expect(1);
        ask(0);
        assertThat(fields(benares.json("show 1"), "status", "verdict", "attempts"))
                .isEqualTo("failed mismatch 1");
        ask(1);
        assertThat(fields(benares.json("show 1"), "status", "verdict", "attempts"))
                .isEqualTo("completed match 2");
    }

    @Test
    void anObjectionToAPartOfAnAttemptThatIsOverStandsUntilTheRunIsVerified() {
        benares.ok("solve legend --for 1ms");
        asWorker(services -> new PartProcessor(services, SELF).reject(new AttemptId(1, 1), "Move 2 is illegal"));
        benares.run("resume legend --for 1ms").expect(1);
        assertThat(benares.run("status").expect(1).out()).contains("Move 2 is illegal", "benares verify 1");
        benares.ok("verify legend");
        benares.ok("status");
    }
}
