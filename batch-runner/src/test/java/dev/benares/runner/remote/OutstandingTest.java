package dev.benares.runner.remote;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OutstandingTest {
    private final AtomicLong now = new AtomicLong();
    private final Outstanding<String> outstanding = new Outstanding<>(Duration.ofNanos(10), now::get);

    @Test
    void onlyTheFirstReplyCounts() {
        outstanding.add(1, "first");
        assertThat(Stream.of(2, 1, 1).map(number -> outstanding.answer(number).orElse("none")))
                .containsExactly("none", "first", "none");
    }

    @Test
    void aRequestIsOverdueOnlyOnceItsLeaseIsOverAndItHasLeftTheQueue() {
        outstanding.add(1, "first");
        outstanding.add(2, "second");
        assertThat(outstanding.overdue(true)).isEmpty();

        now.set(11);
        assertThat(outstanding.overdue(false)).isEmpty();
        assertThat(outstanding.overdue(true)).contains("first");
        outstanding.answer(2);
        assertThat(outstanding.overdue(false)).contains("first");

        outstanding.add(1, "first");
        assertThat(outstanding.overdue(true)).isEmpty();
    }
}
