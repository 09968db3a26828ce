package dev.benares.core.puzzle;

import dev.benares.core.engine.MoveCount;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.grading.Goal;
import dev.benares.core.grading.Grader;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Position;
import dev.benares.core.options.Option;
import dev.benares.core.options.Sizes;
import dev.benares.core.options.Values;
import dev.benares.core.search.breadth.CensusPlan;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** A family with one solution for each size of each variant, which every verb then serves. */
public interface SizedFamily extends PuzzleFamily {
    /** A line of a trace, as text and as the fields of its JSON. */
    record TraceLine(String text, Map<String, Object> fields) {}

    /** The counts into which a solution falls, and what they are. */
    record Stages(List<BigInteger> counts, String meaning) {}

    /** As in "The Tower of Hanoi." */
    String summary();

    /** The options that choose a variant, for a verb that takes the family. */
    List<Option<?>> options(Verb verb);

    /** Each variant that some values ask for, as a function of the size. */
    List<IntFunction<PuzzleSpec>> variants(Values values);

    /** A family whose lists multiply should count them without making the variants. */
    default long variantCount(Values values) {
        return variants(values).size();
    }

    /** Reads answers to one goal. */
    Grader grader(Goal goal, Values values);

    /** It is named after the pieces, as in {@code --disks}. */
    @Override
    default Option<Sizes> size() {
        return Option.of(
                        pieceNoun() + "s",
                        "SIZES",
                        Sizes::parse,
                        "How many: 12. Where the command takes several, also 1..20 or 4,8,12. A solve or census of 5.. goes on as far as it can.")
                .as(Option.Form.REQUIRED);
    }

    default boolean takes(Verb verb) {
        return verb != Verb.CENSUS;
    }

    @Override
    default List<Usage> usages(Verb verb) {
        return takes(verb)
                ? List.of(new Usage(this, summary(), Option.concat(List.of(size()), options(verb))))
                : List.of();
    }

    @Override
    default Stream<PuzzleSpec> specs(Values values) {
        Sizes sizes = values.get(size());
        return variants(values).stream().flatMap(sizes::map);
    }

    @Override
    default long puzzleCount(Values values) {
        Sizes sizes = values.get(size());
        return variantCount(values)
                * Math.max(1, sizes.countUpTo(sizes.open() ? Position.MAX_PIECES : CensusPlan.MAX_SIZE));
    }

    /** For a verb that takes one puzzle. */
    default PuzzleSpec spec(Values values) {
        List<IntFunction<PuzzleSpec>> variants = variants(values);
        Sizes sizes = values.get(size());
        if (variants.size() * sizes.count() > 1) {
            throw new BadInputException("This command takes one puzzle, and its options give "
                    + variants.size() * sizes.count() + ". Choose one.");
        }
        return variants.get(0).apply(sizes.smallest());
    }

    /** What answers are held to. {@code remarks} is told where that is less than a proof. */
    default Goals goals(Consumer<String> remarks) {
        return (spec, mustBeKnown) -> Goal.of(puzzle(spec));
    }

    /** Works out goals, and may keep what it finds for the next. */
    interface Goals {
        /** With {@code mustBeKnown}, a shortest length that is too slow to find is an error. */
        Goal of(PuzzleSpec spec, boolean mustBeKnown);
    }

    /** A task of this variant, with the position drawn that the values leave open. Without such tasks, the variant's usual one. */
    default PuzzleSpec drawn(PuzzleSpec variant, Values values, Random random) {
        return variant;
    }

    /** The fields by which a generated task gives its variant. They are named as the options are. */
    default Map<String, Object> fieldsOf(Puzzle puzzle) {
        return Map.of();
    }

    /** Its own way to show a small solution. Without one, the position after each move is shown. */
    default Optional<List<TraceLine>> trace(PuzzleSpec spec) {
        return Optional.empty();
    }

    /** What a position is called: "pegs". */
    default String positionNoun() {
        return "position";
    }

    /** At most so many. */
    default Optional<Stages> stages(MoveCount count, int size, int most) {
        return Optional.empty();
    }
}
