package dev.benares.core.options;

import dev.benares.core.moves.BadInputException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One size, or several in the order given: {@code 20}, {@code 1..30} or {@code 4,8,12..16}. */
public record Sizes(List<Range> sweeps) {
    /** A comma before three digits parts thousands, as in 100,000. */
    private static final Pattern BETWEEN = Pattern.compile(",(?!\\d{3}\\b)");

    /** From one size to another. */
    public record Range(int first, int last) {}

    public static Sizes of(int size) {
        return new Sizes(List.of(new Range(size, size)));
    }

    public static Sizes parse(String typed) {
        return new Sizes(
                Arrays.stream(BETWEEN.split(typed, -1)).map(Sizes::sweep).toList());
    }

    private static Range sweep(String typed) {
        String[] ends = typed.split("\\.\\.", 2);
        if (typed.matches(" *\\d+ *(-|:|\\.{3,}) *\\d+ *")) {
            throw new BadInputException("'" + typed + "' is not a size. Write a sweep with two dots, as in 1..30.");
        }
        Range sweep = new Range(Numbers.parseInt(ends[0]), Numbers.parseInt(ends[ends.length - 1]));
        if (sweep.first > sweep.last) {
            throw new BadInputException(
                    "The sweep " + typed + " runs backwards. Write " + sweep.last + ".." + sweep.first + ".");
        }
        return sweep;
    }

    public int smallest() {
        return sweeps.stream().mapToInt(Range::first).min().orElseThrow();
    }

    public int largest() {
        return sweeps.stream().mapToInt(Range::last).max().orElseThrow();
    }

    public long count() {
        return sweeps.stream().mapToLong(sweep -> 1L + sweep.last - sweep.first).sum();
    }

    /** Lazy and of unknown length, so that an absurd sweep is refused at its first impossible size. */
    public <T> Stream<T> map(IntFunction<T> ofSize) {
        return sweeps.stream()
                .flatMap(sweep -> Stream.iterate(sweep.first, size -> size <= sweep.last, size -> size + 1))
                .distinct()
                .map(ofSize::apply);
    }
}
