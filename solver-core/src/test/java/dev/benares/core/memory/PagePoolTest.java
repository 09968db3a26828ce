package dev.benares.core.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class PagePoolTest {
    private static final int PAGE = 10_000;

    private final PagePool pool = new PagePool(PAGE);
    private final PagePool.Account account = pool.account();

    @Test
    void aFreedPageComesBackBlankAndOnlyOnce() {
        PageSource source = account.get();
        ByteBuffer page = source.take(PAGE).put(0, (byte) 1).put(PAGE - 1, (byte) 1);
        assertThat(account.bytes()).isGreaterThan(PAGE);
        source.free();
        source.free();
        assertThat(account.bytes()).isZero();

        assertThat(account.get().take(PAGE)).isSameAs(page).isEqualTo(ByteBuffer.allocate(PAGE));
        assertThat(account.get().take(PAGE)).isNotSameAs(page);
    }

    @Test
    void itKeepsNoMoreSparePagesThanItMay() {
        PageSource source = account.get();
        ByteBuffer first = source.take(PAGE);
        ByteBuffer second = source.take(PAGE);
        source.free();

        assertThat(account.get().take(PAGE)).isSameAs(second);
        assertThat(account.get().take(PAGE)).isNotSameAs(first);
    }
}
