package dev.benares.core.options;

import dev.benares.core.moves.BadInputException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One size, or several in the order given: {@code 20}, {@code 1..30} or {@code 4,8,12..16}.
 *
 * @param open whether they end as {@code 5..} does, and go on from the last size of their sweeps
 */
public record Sizes(List<Range> sweeps, boolean open) {
    /** A comma before three digits parts thousands, as in 100,000. */
    private static final Pattern BETWEEN = Pattern.compile(",(?!\\d{3}\\b)");

    /** From one size to another. */
    public record Range(int first, int last) {}

    public static Sizes of(int size) {
        return new Sizes(List.of(new Range(size, size)), false);
    }

    public static Sizes parse(String typed) {
        // Puzzles that differ in their goals alone are the same at size 0, so an open end is taken to begin at 1.
        String closed = typed.strip().replaceFirst("(?<!\\d)0 *\\.\\.$", "0..1").replaceFirst("(?<=\\d) *\\.\\.$", "");
        return new Sizes(
                Arrays.stream(BETWEEN.split(closed, -1)).map(Sizes::sweep).toList(), !closed.equals(typed.strip()));
    }

    private static Range sweep(String typed) {
        String[] ends = typed.split("\\.\\.", 2);
        if (typed.matches(" *\\d+ *(-|:|\\.{3,}) *\\d+ *")) {
            throw new BadInputException("'" + typed + "' is not a size. Write a sweep with two dots, as in 1..30.");
        }
        if (typed.matches("\\s*\\d[\\d,_]*\\s*\\.\\.\\s*")) {
            throw new BadInputException(
                    "The open end " + typed.strip() + " must come last. Move it there, or give its last size.");
        } else if (ends.length == 2 && (ends[0].isBlank() || ends[1].isBlank())) {
            throw new BadInputException("The sweep " + typed.strip() + " lacks a size. Write it like 1..30.");
        }
        Range sweep = new Range(Numbers.parseInt(ends[0]), Numbers.parseInt(ends[ends.length - 1]));
        if (sweep.first > sweep.last) {
            throw new BadInputException(
                    "The sweep " + typed + " runs backwards. Write " + sweep.last + ".." + sweep.first + ".");
        }
        return sweep;
    }

    /** Without the open end. */
    public String closed() {
        return sweeps.stream().map(sweep -> sweep.first + ".." + sweep.last).collect(Collectors.joining(", "));
    }

    private Stream<Range> all() {
        if (open) {
            throw new BadInputException("An open end, as in " + sweeps.get(sweeps.size() - 1).last
                    + ".., is for the size of a solve or a census. Give the last size too.");
        }
        return sweeps.stream();
    }

    public int smallest() {
        return sweeps.stream().mapToInt(Range::first).min().orElseThrow();
    }

    public int largest() {
        return all().mapToInt(Range::last).max().orElseThrow();
    }

    public long count() {
        return all().mapToLong(sweep -> 1L + sweep.last - sweep.first).sum();
    }

    /** How many different sizes there are from 0 to {@code largest}. An open end goes on to that size. */
    public int countUpTo(int largest) {
        BitSet sizes = new BitSet();
        for (Range sweep : sweeps) {
            if (sweep.last >= 0 && sweep.first <= largest) {
                sizes.set(Math.max(sweep.first, 0), Math.min(sweep.last, largest) + 1);
            }
        }
        if (open) {
            sizes.set(sizes.length(), largest + 1);
        }
        return sizes.cardinality();
    }

    /** Lazy and of unknown length, so that an absurd sweep is refused at its first impossible size. */
    public <T> Stream<T> map(IntFunction<T> ofSize) {
        return all().flatMap(sweep -> Stream.iterate(sweep.first, size -> size <= sweep.last, size -> size + 1))
                .distinct()
                .map(ofSize::apply);
    }
}
