package dev.benares.runner.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.report.runs.Verdict;
import dev.benares.runner.batch.Pause;
import dev.benares.runner.cli.ProductTest;
import dev.benares.runner.database.Database;
import org.junit.jupiter.api.Test;

class LifecycleTest extends ProductTest {
    @Test
    void aChangeThatIsNotListedIsRefusedAndLeavesNoEvent() {
        benares.ok("solve hanoi --disks 2");
        try (Database database = benares.open()) {
            Lifecycle lifecycle =
                    benares.services(database, new Pause()).store().lifecycle();
            assertThatThrownBy(() -> lifecycle.change(1, Transition.STARTED, Verdict.PARTIAL, null))
                    .hasMessageContaining("is completed");
            assertThat(lifecycle.eventsOf(1))
                    .extracting(Event::kind)
                    .containsExactly(Transition.QUEUED, Transition.STARTED, Transition.COMPLETED);
        }
    }
}
