package dev.benares.runner.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class DeadlineTest {
    private final AtomicLong now = new AtomicLong();

    @Test
    void countsFromTheFirstWorkAndAllowsALittleGrace() {
        Deadline deadline = new Deadline(Duration.ofSeconds(10), now::get);
        now.set(Duration.ofHours(1).toNanos());
        assertThat(deadline.left(Duration.ofDays(1))).hasSeconds(10);
        deadline.startIfNew();
        now.addAndGet(Duration.ofSeconds(7).toNanos());
        deadline.startIfNew();
        assertThat(deadline.left(Duration.ofSeconds(5))).hasSeconds(3);
        now.addAndGet(Duration.ofMillis(3100).toNanos());
        assertThat(List.of(deadline.hasPassed(), deadline.isOverdue())).containsExactly(true, false);
        now.addAndGet(Duration.ofMillis(500).toNanos());
        assertThat(deadline.isOverdue()).isTrue();
    }

    @Test
    void withoutALimitItNeverPasses() {
        Deadline deadline = new Deadline(null, now::get);
        deadline.startIfNew();
        now.set(Long.MAX_VALUE);
        assertThat(deadline.hasPassed()).isFalse();
    }
}
