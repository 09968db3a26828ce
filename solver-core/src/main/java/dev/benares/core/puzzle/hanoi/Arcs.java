package dev.benares.core.puzzle.hanoi;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Position;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The moves between pegs that a tower allows: bit 8 × from + to is set for each. */
public record Arcs(int pegs, long bits) {
    /** Stands for every set of arcs that joins the pegs. */
    static final String ALL = "all";

    private static final Pattern ARC = Pattern.compile("([A-Z])(-|<->|↔|->|>|→|)([A-Z])");

    /** Every stored run's arcs are read many times, and thousands of runs have the same. */
    private static final Map<String, Arcs> PARSED = new ConcurrentHashMap<>();

    private static final int MOST_PARSED = 10_000;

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
        if (PARSED.size() > MOST_PARSED) {
            PARSED.clear();
        }
        return PARSED.computeIfAbsent(pegs + text, unused -> read(pegs, text));
    }

    private static Arcs read(int pegs, String text) {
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

    /**
     * The sets of arcs that a list stands for. Single arcs, as JSON prints them, make one set together. Longer entries are a set each.
     */
    static List<String> setsIn(List<String> entries) {
        List<String> single = entries.stream().filter(Arcs::isSingle).toList();
        if (single.size() == entries.size()) {
            return List.of(String.join(",", single));
        } else if (!single.isEmpty()) {
            throw new BadInputException("The arc '" + single.get(0)
                    + "' stands alone beside whole sets of arcs, so it could be a tower or a part of one."
                    + " Write all the arcs of each tower in one text, as in 'AB,BC,CA'.");
        }
        return entries;
    }

    private static boolean isSingle(String text) {
        List<String> words = words(text);
        return words.size() == 1 && ARC.matcher(words.get(0)).matches();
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
        return Long.bitCount(closure().bits) == pegs * (pegs - 1);
    }

    /**
     * Whether there is a peg without which three others can still all reach one another. The counts then grow more slowly than any
     * exponential (Berend and Sapir, 2016).
     */
    public boolean haveShed() {
        return IntStream.range(0, pegs)
                .mapToObj(shed -> of(pegs, (from, to) -> from != shed && to != shed && allows(from, to))
                        .closure())
                .anyMatch(reach -> IntStream.range(0, pegs)
                        .anyMatch(peg -> IntStream.range(0, pegs)
                                        .filter(other -> reach.allows(peg, other) && reach.allows(other, peg))
                                        .count()
                                >= 2));
    }

    /** An arc for each way that these make. */
    private Arcs closure() {
        Arcs reach = this;
        for (int peg = 0; peg < pegs; peg++) {
            Arcs before = reach;
            int via = peg;
            reach = of(
                    pegs,
                    (from, to) -> before.allows(from, to) || (before.allows(from, via) && before.allows(via, to)));
        }
        return reach;
    }

    /** Every set of arcs that joins 3 or 4 pegs, once up to renaming the pegs between the first and the last. The fewest arcs come first. */
    static List<Arcs> allOn(int pegs) {
        if (pegs > 4) {
            throw new BadInputException("--arcs all is for 3 or 4 pegs, and not for " + pegs
                    + ". Give each set of arcs by an --arcs of its own.");
        }
        IntUnaryOperator swapped = peg -> peg == 0 || peg == pegs - 1 ? peg : pegs - 1 - peg;
        return IntStream.range(0, 1 << (pegs * (pegs - 1)))
                .mapToObj(set -> of(
                        pegs,
                        (from, to) -> !from.equals(to)
                                && ((set >> (from * (pegs - 1) + (to > from ? to - 1 : to))) & 1) != 0))
                .filter(arcs -> arcs.bits
                                >= of(pegs, (from, to) -> arcs.allows(swapped.applyAsInt(from), swapped.applyAsInt(to)))
                                        .bits
                        && arcs.joinAllPegs())
                .sorted(Comparator.comparingInt(arcs -> Long.bitCount(arcs.bits)))
                .toList();
    }
}
