package dev.benares.core.puzzle.hanoi;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Position;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The moves between pegs that a tower allows: bit 8 × from + to is set for each. */
public record Arcs(int pegs, long bits) {
    private static final Pattern ARC = Pattern.compile("([A-Z])(-|<->|↔|->|>|→|)([A-Z])");

    static Arcs of(int pegs, BiPredicate<Integer, Integer> allowed) {
        long bits = 0;
        for (int from = 0; from < pegs; from++) {
            for (int to = 0; to < pegs; to++) {
                bits |= from != to && allowed.test(from, to) ? bit(from, to) : 0;
            }
        }
        return new Arcs(pegs, bits);
    }

    /** {@code AB} allows a move from A to B, and {@code C-D} both ways. */
    static Arcs parse(int pegs, String text) {
        long bits = 0;
        for (String word : words(text)) {
            Matcher arc = ARC.matcher(word);
            int from = arc.matches() ? arc.group(1).charAt(0) - 'A' : -1;
            int to = arc.matches() ? arc.group(3).charAt(0) - 'A' : -1;
            if (from == to || Math.max(from, to) >= pegs) {
                throw new BadInputException(
                        "'" + word + "' is not an arc between two of the pegs A to " + HanoiMove.pegName(pegs - 1)
                                + ". Write AB for one way and A-B for both, as in --arcs A-B,BC,CA; or give more --pegs.");
            }
            bits |= bit(from, to) | (List.of("-", "<->", "↔").contains(arc.group(2)) ? bit(to, from) : 0);
        }
        if (bits == 0) {
            throw new BadInputException("There are no arcs in '" + text + "'. Write some, as in --arcs A-B,BC,CA.");
        }
        return new Arcs(pegs, bits);
    }

    /** The fewest pegs that have all the letters in some arcs. */
    public static int pegsNamedIn(String text) {
        return words(text).stream()
                .filter(ARC.asMatchPredicate())
                .flatMapToInt(String::chars)
                .map(letter -> letter - 'A' + 1)
                .filter(pegs -> pegs <= Position.MAX_PLACES)
                .reduce(3, Math::max);
    }

    private static List<String> words(String text) {
        return Arrays.stream(text.toUpperCase(Locale.ROOT)
                        .replaceAll("\\s*([-<>↔→]+)\\s*", "$1")
                        .split("[,;\\s]+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    private static long bit(int from, int to) {
        return 1L << (Position.MAX_PLACES * from + to);
    }

    public boolean allows(int from, int to) {
        return (bits & bit(from, to)) != 0;
    }

    public boolean areTwoWay() {
        return equals(of(pegs, (from, to) -> allows(to, from)));
    }

    /** As in AB, in order. */
    List<String> names() {
        return IntStream.range(0, Long.SIZE)
                .filter(bit -> ((bits >>> bit) & 1) != 0)
                .mapToObj(bit ->
                        HanoiMove.pegName(bit / Position.MAX_PLACES) + HanoiMove.pegName(bit % Position.MAX_PLACES))
                .toList();
    }

    @Override
    public String toString() {
        return String.join(",", names());
    }

    /** Whether they lead from every peg to every other. */
    boolean joinAllPegs() {
        Arcs reach = this;
        for (int peg = 0; peg < pegs; peg++) {
            Arcs before = reach;
            int via = peg;
            reach = of(
                    pegs,
                    (from, to) -> before.allows(from, to) || (before.allows(from, via) && before.allows(via, to)));
        }
        return Long.bitCount(reach.bits) == pegs * (pegs - 1);
    }
}
