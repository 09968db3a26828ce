package dev.benares.core.puzzle;

import dev.benares.core.engine.MoveCount;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.RepeatingPosition;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Option;
import dev.benares.core.options.Values;
import dev.benares.core.search.breadth.CensusPlan;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that the rest of Benares knows of a family of puzzles. A {@link BadInputException} says why there is no such puzzle. */
public interface PuzzleFamily {
    /** The word that is stored with a run. */
    String name();

    /** A puzzle apart from its size, for a heading: "Tower of Hanoi, cyclic rule". */
    String title(PuzzleSpec spec);

    /** What its size counts: "disk". */
    String pieceNoun();

    /** The option that gives its sizes. */
    Option<?> size();

    /** How it is named after a verb; empty if the verb does not take it. */
    List<Usage> usages(Verb verb);

    /** Lines for the help, each beginning with a verb. */
    default List<String> examples() {
        return List.of();
    }

    /** The puzzles that some values ask for. The stream is lazy, so that an absurd sweep is refused at its first impossible size. */
    Stream<PuzzleSpec> specs(Values values);

    /** How many puzzles some values ask for, without making them. An open end counts as far as it could go. */
    default long puzzleCount(Values values) {
        return specs(values).count();
    }

    /** Refuses a spec that names no variant of this family. Its size is not looked at. */
    void check(PuzzleSpec spec);

    /** Its solution, legality, formula and notation. */
    default Puzzle puzzle(PuzzleSpec spec) {
        throw new BadInputException("A " + name() + " puzzle has no solution that could be enumerated.");
    }

    /** The spec in its one spelling, which also says whether its solution must be searched for. This searches for nothing. */
    default PuzzleSpec spelled(PuzzleSpec spec) {
        return puzzle(spec).spec();
    }

    /** The start and the goal, in words that are the same at every size where there are such; empty for a usual one that has no name. */
    default List<String> ends(PuzzleSpec spec) {
        return List.of(Objects.toString(spec.start(), ""), Objects.toString(spec.goal(), ""));
    }

    /** The same, with a name for the usual ones too. */
    default List<String> namedEnds(PuzzleSpec spec) {
        return ends(spec);
    }

    /** What its stored runs can be chosen by. */
    default List<Trait> traits() {
        return List.of();
    }

    /** Whether its start and its goal are more than the positions of one size. */
    default boolean fitsEverySize(PuzzleSpec spec) {
        return ends(spec).stream().allMatch(RepeatingPosition::fitsEverySize);
    }

    /** The moves that it allows, where it has such a list. */
    default @Nullable List<String> arcs(PuzzleSpec spec) {
        return null;
    }

    /** Empty where no theorem says how its counts grow. */
    default Optional<GrowthLaw> law(PuzzleSpec spec) {
        return Optional.empty();
    }

    /** For the specs that are searched. */
    default Searchable searchable() {
        throw new BadInputException("The solution of a " + name()
                + " puzzle is never searched for, and has no proof but its formula. Leave out --prove.");
    }

    /** Whether {@link #count} gives the length of this spec's solution. */
    default boolean hasCount(PuzzleSpec spec) {
        return !spec.isSearched() && !spec.hasOwnPositions();
    }

    /** The formula of the spec's variant, for any size. It is for the usual start and goal, unless {@link #hasCount} holds for the spec's own. */
    default MoveCount count(PuzzleSpec spec) {
        throw new BadInputException("No formula counts the moves of a " + name() + " puzzle.");
    }

    /** Its state space, and what a search of that should find. */
    default CensusPlan census(PuzzleSpec spec) {
        throw new BadInputException("The positions of a " + name() + " puzzle cannot be counted.");
    }
}
