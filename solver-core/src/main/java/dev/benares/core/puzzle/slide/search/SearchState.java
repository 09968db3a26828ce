package dev.benares.core.puzzle.slide.search;

import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.Heuristic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How far the search of a board has come: no solution is shorter than {@code bound}, and any of that length lies in one of the parts.
 * The answer is the first in their order, however the work was shared.
 *
 * @param nodes the positions expanded
 * @param heuristic the strongest that was used
 */
public record SearchState(
        int bound,
        List<SearchPart> parts,
        long nodes,
        @Nullable Heuristic heuristic) {
    public static final SearchState START = new SearchState(0, List.of(SearchPart.WHOLE), 0, null);

    /**
     * What came of searching one part for a while.
     *
     * @param rest what is left of it
     * @param estimate a lower bound for the board, with the parity of its solutions
     */
    public record Slice(
            int bound, SearchPart part, List<SearchPart> rest, long nodes, int estimate, Heuristic heuristic) {}

    /** The inverse of {@link #partsText}. */
    public static List<SearchPart> parseParts(String text) {
        return text.isEmpty()
                ? START.parts
                : Arrays.stream(text.split(" ", -1)).map(SearchPart::parse).toList();
    }

    public String partsText() {
        return parts.stream().map(SearchPart::toString).collect(Collectors.joining(" "));
    }

    /** Null until no part is left before it. */
    public byte @Nullable [] solution() {
        return parts.get(0).isSolution() ? parts.get(0).moves() : null;
    }

    /** A slice on a part that is no longer open adds only its nodes. */
    public SearchState after(BoardTask task, Slice slice) {
        int at = slice.bound() == bound ? parts.indexOf(slice.part()) : -1;
        Heuristic strongest =
                heuristic == null || heuristic.compareTo(slice.heuristic()) < 0 ? slice.heuristic() : heuristic;
        if (at < 0) {
            return new SearchState(bound, parts, nodes + slice.nodes(), strongest);
        }
        List<SearchPart> open = new ArrayList<>(parts.subList(0, at));
        open.addAll(slice.rest());
        if (slice.rest().isEmpty() || !slice.rest().get(0).isSolution()) {
            open.addAll(parts.subList(at + 1, parts.size()));
        }
        int next = Math.max(slice.estimate(), bound + 2 - ((bound + slice.estimate()) & 1));
        return new SearchState(
                open.isEmpty() ? next : bound,
                open.isEmpty() ? Probes.partsOf(task, next) : List.copyOf(open),
                nodes + slice.nodes(),
                strongest);
    }
}
