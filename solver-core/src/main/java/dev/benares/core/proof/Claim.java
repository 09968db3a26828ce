package dev.benares.core.proof;

import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.Position;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a proof is to show: that on these arcs no way from the start to the goal is shorter than {@code least}.
 *
 * @param least null for the claim that there is no way at all
 */
public record Claim(
        int pegs,
        List<String> arcs,
        Position start,
        Position goal,
        @Nullable BigInteger least) {
    public static final String FIRST_LINE = "benares-proof 1";

    /** The lines that a proof begins with. */
    public List<String> lines() {
        return List.of(
                FIRST_LINE,
                "pegs " + pegs,
                "arcs " + String.join(" ", arcs),
                "start " + letters(start),
                "goal " + letters(goal),
                "least " + (least == null ? "none" : least));
    }

    /** The same claim, with peg p called {@code names.get(p)}. Throws {@link MismatchException} unless each peg gets a name of its own. */
    Claim renamed(List<Integer> names) {
        if (names.size() != pegs || !IntStream.range(0, pegs).allMatch(names::contains)) {
            throw new MismatchException("The proof is rejected: " + names + " is no renaming of " + pegs + " pegs.");
        }
        return new Claim(
                pegs,
                arcs.stream().map(arc -> renamed(arc, 'A', names)).sorted().toList(),
                new Position(renamed(start.places(), '0', names)),
                new Position(renamed(goal.places(), '0', names)),
                least);
    }

    private static String renamed(String text, char firstPeg, List<Integer> names) {
        StringBuilder renamed = new StringBuilder();
        text.chars().forEach(peg -> renamed.append((char) (firstPeg + names.get(peg - firstPeg))));
        return renamed.toString();
    }

    private static String letters(Position position) {
        return position.places()
                .chars()
                .mapToObj(place -> Character.toString('A' + place - '0'))
                .collect(Collectors.joining());
    }
}
