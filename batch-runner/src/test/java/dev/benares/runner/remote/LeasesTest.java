package dev.benares.runner.remote;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class LeasesTest {
    private final AtomicLong now = new AtomicLong();
    private final Leases<String> leases = new Leases<>(now::get);

    private List<String> lostAt(long time, Leases.Queue queue) {
        now.set(time);
        return leases.expire(Duration.ofNanos(10), name -> queue);
    }

    @Test
    void aLostRequestIsNoticedWhileAnotherIsAtWork() {
        leases.add(1, "all", "lost");
        leases.add(2, "all", "at work");
        now.set(8);
        leases.noteTaken(2);
        assertThat(lostAt(10, Leases.Queue.EMPTY)).isEmpty();
        assertThat(lostAt(11, Leases.Queue.EMPTY)).containsExactly("lost");
        assertThat(lostAt(19, Leases.Queue.EMPTY)).containsExactly("at work");
    }

    @Test
    void waitingInItsQueueRenewsALeaseUntilALaterRequestIsTaken() {
        leases.add(1, "all", "first");
        leases.add(2, "other", "elsewhere");
        leases.add(3, "all", "later");
        leases.answer(2);
        assertThat(lostAt(100, Leases.Queue.HOLDING)).isEmpty();
        leases.answer(3);
        assertThat(lostAt(111, Leases.Queue.HOLDING)).containsExactly("first");
    }

    @Test
    void aRequestForAWorkerThatIsGoneIsLostAtOnce() {
        leases.add(1, "own", "stranded");
        assertThat(lostAt(0, Leases.Queue.ABANDONED)).containsExactly("stranded");
        assertThat(leases.answer(1)).isEmpty();
    }

    @Test
    void onlyTheFirstAnswerCounts() {
        leases.add(1, "all", "once");
        assertThat(leases.answer(1)).contains("once");
        assertThat(leases.answer(1)).isEmpty();
        assertThat(lostAt(100, Leases.Queue.EMPTY)).isEmpty();
    }
}
