package dev.benares.report.runs;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a sliding run or a census has beside its totals.
 *
 * @param levels the number of positions at each depth
 * @param transfer the depth at which a census found the start, or null
 */
public record Findings(
        List<BoardResult> boards,
        List<Long> levels,
        @Nullable Integer transfer) {
    public static final Findings NONE = new Findings(List.of(), List.of(), null);
}
