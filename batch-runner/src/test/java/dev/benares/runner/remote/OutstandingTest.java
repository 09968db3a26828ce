package dev.benares.runner.remote;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.runner.kind.Span;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OutstandingTest {
    private static final Span FIRST = Span.of(1, 5);
    private static final Span SECOND = Span.of(6, 5);

    private final AtomicLong now = new AtomicLong();
    private final Outstanding outstanding = new Outstanding(Duration.ofNanos(10), now::get);

    @Test
    void onlyTheFirstReplyCounts() {
        outstanding.add(FIRST);
        assertThat(Stream.of(SECOND, FIRST, FIRST).map(outstanding::answer)).containsExactly(false, true, false);
    }

    @Test
    void aRequestIsOverdueOnlyOnceItsLeaseIsOverAndItHasLeftTheQueue() {
        outstanding.add(FIRST);
        outstanding.add(SECOND);
        assertThat(outstanding.overdue(true)).isEmpty();
        now.set(11);
        assertThat(outstanding.overdue(false)).isEmpty();
        assertThat(outstanding.overdue(true)).contains(FIRST);
        outstanding.answer(SECOND);
        assertThat(outstanding.overdue(false)).contains(FIRST);
        outstanding.add(FIRST);
        assertThat(outstanding.overdue(true)).isEmpty();
    }
}
