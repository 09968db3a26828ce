package dev.benares.core.runs;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.Words;
import dev.benares.core.puzzle.Families;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** What a measured count is held against, the strongest first. A weak basis must never pass for a strong one. */
public enum Basis {
    PROOF("a lower bound whose proof was checked", null),
    FORMULA("a proved formula", null),
    SEARCH(
            "the distance that a search found",
            "the prediction is the distance that a search found: shortest by search, not by proof."),
    CONJECTURE(
            "a conjectured formula",
            "Frame–Stewart's count is believed, not proved, to be the least for 5 or more pegs."),
    GIVEN("a given figure", "the prediction is the user's own."),
    WINDOW(
            "a window's count",
            "the prediction is the count that was asked for; the window's ends are held to the formula, if there is one."),
    BOUND(
            "a lower bound only",
            "the prediction (≥) is a lower bound; a solution matches if it is no shorter and has the same parity."),
    UNSOLVABLE(
            "no solution",
            "a theorem or a search says that there is no solution, so nothing is predicted or measured.");

    private final String phrase;
    private final @Nullable String caveat;

    Basis(String phrase, @Nullable String caveat) {
        this.phrase = phrase;
        this.caveat = caveat;
    }

    /** Of a whole solution that exists. */
    public static Basis of(PuzzleSpec spec) {
        return spec.isSearched() ? SEARCH : Families.count(spec).conjectured() ? CONJECTURE : FORMULA;
    }

    public String phrase() {
        return phrase;
    }

    /** What a reader must know of any basis but the strongest. */
    public @Nullable String caveat() {
        return caveat;
    }

    /** A prediction as tables show it. */
    public String predicted(BigInteger count) {
        return (this == BOUND ? "≥ " : "") + Figures.count(count);
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}
