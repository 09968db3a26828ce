package dev.benares.runner.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.core.status.Event;
import dev.benares.runner.cli.ProductTest;
import dev.benares.runner.database.Database;
import dev.benares.runner.services.Pause;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class LifecycleTest extends ProductTest {
    @Test
    void aChangeThatIsNotListedIsRefusedAndLeavesNoEvent() {
        benares.ok("solve hanoi --disks 2");
        try (Database database = benares.open()) {
            Store store = benares.services(database, new Pause()).store();
            assertThatThrownBy(() -> store.lifecycle().change(1, Transition.PAUSED, null))
                    .hasMessageContaining("is completed");
            assertThat(store.events().after(0, Instant.EPOCH))
                    .extracting(Event::kind)
                    .containsExactly(Event.Kind.QUEUED, Event.Kind.STARTED, Event.Kind.COMPLETED);
        }
    }
}
