package dev.benares.runner.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.puzzle.Families;
import dev.benares.core.runs.Machine;
import dev.benares.core.runs.Run;
import dev.benares.runner.cli.ProductTest;
import dev.benares.runner.database.Database;
import dev.benares.runner.services.Pause;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.Store;
import dev.benares.runner.store.Transition;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlannerTest extends ProductTest {
    private static final Duration SECOND = Duration.ofSeconds(1);

    private static Planner resuming(Store store) {
        return Planner.resuming(List.of(store.runs().get(1)), Allowance.wholeMachine(1, SECOND), Families::puzzle);
    }

    private static Plan plan(Planner planner, Services services) {
        return services.database()
                .inTransaction(() -> planner.plan(services.store(), services.kinds(), Long.MAX_VALUE));
    }

    @Test
    void aRunThatFailsIsLeftAloneWhenItsJobBeginsAgainAndTriedByTheNextCommand() {
        benares.ok("solve legend --for 1ms");
        try (Database open = benares.open()) {
            Services services = benares.services(open, new Pause());
            Store store = services.store();
            Planner first = resuming(store);
            Planner again;
            try (Plan plan = plan(first, services)) {
                Run run = plan.runs().get(0);
                store.attempts()
                        .end(
                                store.attempts().begin(run, Machine.here(""), 1, SECOND),
                                Transition.REJECTED,
                                "No.",
                                SECOND);
                again = first.after(plan, store);
            }
            try (Plan plan = plan(again, services)) {
                assertThat(plan.openRuns()).isEmpty();
                assertThat(plan.hasFailures()).isTrue();
            }
            try (Plan plan = plan(resuming(store), services)) {
                assertThat(plan.openRuns()).containsExactly(1L);
            }
        }
    }
}
