package dev.benares.runner.cli.input;

import dev.benares.core.moves.BadInputException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One size, or a sweep of them: {@code 20} or {@code 1..30}. */
public record Sizes(int smallest, int largest) {
    public static Sizes parse(String typed) {
        String[] ends = typed.split("\\.\\.", 2);
        if (typed.matches(" *\\d+ *(-|:|\\.{3,}) *\\d+ *")) {
            throw new BadInputException("'" + typed + "' is not a size. Write a sweep with two dots, as in 1..30.");
        }
        Sizes sizes = new Sizes(Numbers.parseInt(ends[0]), Numbers.parseInt(ends[ends.length - 1]));
        if (sizes.smallest > sizes.largest) {
            throw new BadInputException(
                    "The sweep " + typed + " runs backwards. Write " + sizes.largest + ".." + sizes.smallest + ".");
        }
        return sizes;
    }

    /** Lazy and of unknown length, so that an absurd sweep is refused at its first impossible size. */
    public <T> Stream<T> map(IntFunction<T> ofSize) {
        return IntStream.iterate(smallest, size -> size <= largest, size -> size + 1)
                .mapToObj(ofSize);
    }
}
