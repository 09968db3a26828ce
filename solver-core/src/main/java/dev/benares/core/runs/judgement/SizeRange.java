package dev.benares.core.runs.judgement;

import java.util.Set;

/** Every size from one to another. */
public record SizeRange(int from, int to) {
    /** The longest range of these sizes that has {@code size}, which is one of them. */
    static SizeRange around(int size, Set<Integer> sizes) {
        int from = size;
        int to = size;
        while (sizes.contains(from - 1)) {
            from--;
        }
        while (sizes.contains(to + 1)) {
            to++;
        }
        return new SizeRange(from, to);
    }

    @Override
    public String toString() {
        return from == to ? Integer.toString(from) : from + " to " + to;
    }
}
