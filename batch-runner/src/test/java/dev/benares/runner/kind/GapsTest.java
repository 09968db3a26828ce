package dev.benares.runner.kind;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;

class GapsTest {
    @Test
    void handsOutEveryUnitOnceAndWhatComesBackFirst() {
        Gaps gaps = new Gaps();
        gaps.addAll(List.of(Span.of(1, 10), Span.of(21, 3)));
        assertThat(gaps.evenShare(2)).isEqualTo(7);
        Span first = gaps.take(gap -> new Span(gap.first(), BigInteger.valueOf(4)));
        assertThat(gaps.take(gap -> gap)).isEqualTo(Span.of(5, 6));
        gaps.putFirst(List.of(first));
        gaps.putFirst(List.of(first, Span.of(21, 3)));
        assertThat(List.of(gaps.take(gap -> gap), gaps.take(gap -> gap)))
                .containsExactly(Span.of(1, 4), Span.of(21, 3));
        assertThat(gaps.isEmpty()).isTrue();
    }
}
