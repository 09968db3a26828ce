package dev.benares.runner.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.report.runs.Verdict;
import dev.benares.report.status.Event;
import dev.benares.runner.batch.Pause;
import dev.benares.runner.cli.ProductTest;
import dev.benares.runner.database.Database;
import org.junit.jupiter.api.Test;

class LifecycleTest extends ProductTest {
    @Test
    void aChangeThatIsNotListedIsRefusedAndLeavesNoEvent() {
        benares.ok("solve hanoi --disks 2");
        try (Database database = benares.open()) {
            Store store = benares.services(database, new Pause()).store();
            assertThatThrownBy(() -> store.lifecycle().change(1, Transition.STARTED, Verdict.PARTIAL, null))
                    .hasMessageContaining("is completed");
            assertThat(store.events().where("run_id = 1 ORDER BY id"))
                    .extracting(Event::kind)
                    .containsExactly(Event.Kind.QUEUED, Event.Kind.STARTED, Event.Kind.COMPLETED);
        }
    }
}
