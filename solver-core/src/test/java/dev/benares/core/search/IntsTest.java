package dev.benares.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.memory.PageSource;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

class IntsTest {
    @Test
    void rowsAndNodesAreNumberedBeyondTwoToThe31() {
        // All pages but the one under test are the same memory.
        ByteBuffer shared = ByteBuffer.allocateDirect(Integer.BYTES << 20);
        int[] taken = {0};
        PageSource pages = new PageSource() {
            @Override
            public int shift() {
                return 20;
            }

            @Override
            public ByteBuffer take(int bytes) {
                return taken[0]++ == 3 << 10 ? ByteBuffer.allocateDirect(bytes) : shared;
            }
        };
        int row = (int) (3L << 30);
        try (Ints ints = new Ints(pages, 1).ensure((3L << 30) + 1)) {
            ints.set(row, 0, 7);
            assertThat(List.of(ints.get(row, 0), ints.get(1 << 30, 0))).containsExactly(7, 0);
        }
        assertThat(Diagrams.newer(row, Integer.MAX_VALUE)).isEqualTo(row);
    }
}
