package dev.benares.runner.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.runner.cli.ProductTest;
import dev.benares.runner.database.Database;
import dev.benares.runner.services.Pause;
import dev.benares.runner.services.Services;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SupervisorTest extends ProductTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aJobThatBeginsAgainHeedsItsUsersStopAndNotTheOneItGaveItsWorkers(boolean byUser) {
        benares.ok("solve hanoi --disks 3");
        try (Database open = benares.open()) {
            Services services = benares.services(open, new Pause());
            try (Supervisor supervisor = new Supervisor(services, null, notice -> {})) {
                supervisor.noteFailure();
                services.store().jobs().requestStop(1, byUser ? "Stop." : supervisor.whyPaused());
                supervisor.follow(0);
                supervisor.heedStopOf(1);
                assertThat(supervisor.isOver()).isEqualTo(byUser);
            }
        }
    }
}
