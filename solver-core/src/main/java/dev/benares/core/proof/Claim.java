package dev.benares.core.proof;

import dev.benares.core.moves.Position;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Collectors;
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

    private static String letters(Position position) {
        return position.places()
                .chars()
                .mapToObj(place -> Character.toString('A' + place - '0'))
                .collect(Collectors.joining());
    }
}
