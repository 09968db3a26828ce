package dev.benares.runner.app;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Words;
import dev.benares.core.options.Option;
import dev.benares.core.options.Request;
import dev.benares.core.options.Values;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.PuzzleFamily;
import dev.benares.core.puzzle.Trait;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.SeriesKey;
import dev.benares.runner.kind.RunKinds;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Chooses runs by what they are, through the options that ask for them. A run must fit one value of each option that is given. */
final class RunTraits {
    private static final Option<String> PUZZLE = Option.text(
                    "puzzle", "PUZZLE", "Only those of this family: " + String.join(", ", familyNames()) + ".")
            .as(Option.Form.LIST)
            .among(familyNames());
    private static final Option<String> METHOD =
            Option.text("method", "METHOD", "Only those by this method.").as(Option.Form.LIST);

    /** What becomes of a run of size 0 that begins both a series that is chosen and one that is not. */
    enum Shared {
        TAKEN,
        SPARED
    }

    private final Values values;
    private final Map<String, Predicate<PuzzleSpec>> byFamily = new HashMap<>();

    /** Refuses a value that no family can read. */
    RunTraits(Values given) {
        this.values = given.only(options());
        List<String> families = values.all(PUZZLE).stream()
                .map(typed -> Words.parse(familyNames(), typed))
                .toList();
        Families.all().stream()
                .filter(family -> families.isEmpty() || families.contains(family.name()))
                .forEach(family -> byFamily.put(family.name(), spec -> true));
        for (Option<String> option : ofFamilies()) {
            if (values.has(option)) {
                Predicate<PuzzleSpec> fits = values.all(option).stream()
                        .map(typed -> testOf(option, typed))
                        .reduce(Predicate::or)
                        .orElseThrow();
                byFamily.replaceAll((family, others) -> others.and(fits));
            }
        }
    }

    static List<Option<?>> options() {
        return Option.concat(List.of(PUZZLE, METHOD), ofFamilies());
    }

    private static List<String> familyNames() {
        return Families.all().stream().map(PuzzleFamily::name).toList();
    }

    /** Families may share an option's name, and each reads its values in its own way. */
    private static List<Option<String>> ofFamilies() {
        Map<String, Option<String>> options = new LinkedHashMap<>();
        Families.all().stream()
                .flatMap(family -> family.traits().stream())
                .map(Trait::option)
                .forEach(option -> options.putIfAbsent(
                        option.name(),
                        Option.text(
                                        option.name(),
                                        option.label(),
                                        "Only those that 'solve' makes with this --" + option.name() + ".")
                                .as(option.form() == Option.Form.LIST ? Option.Form.LIST : Option.Form.REPEATED)));
        return List.copyOf(options.values());
    }

    private static Predicate<PuzzleSpec> testOf(Option<String> option, String typed) {
        Map<String, Predicate<PuzzleSpec>> tests = new HashMap<>();
        List<String> refusals = new ArrayList<>();
        for (PuzzleFamily family : Families.all()) {
            try {
                family.traits().stream()
                        .filter(trait -> trait.option().name().equals(option.name()))
                        .forEach(trait -> tests.put(family.name(), trait.test().apply(typed)));
            } catch (BadInputException e) {
                refusals.add("For " + family.name() + ": " + e.getMessage());
            }
        }
        if (tests.isEmpty()) {
            throw option.refusal("No run can have --" + option.name() + " " + Request.quoted(typed) + ". "
                    + String.join(" ", refusals));
        }
        return spec -> tests.getOrDefault(spec.family(), any -> false).test(spec);
    }

    boolean areGiven() {
        return !values.texts().isEmpty();
    }

    /** A run of no pieces has no start or goal, and so comes with any series that it begins. */
    List<Run> among(Collection<Run> runs, RunKinds kinds, Shared shared) {
        List<String> methods = values.all(METHOD).stream()
                .map(typed -> Words.parse(kinds.methods(), typed))
                .toList();
        Predicate<Run> fits =
                run -> (methods.isEmpty() || methods.contains(run.plan().method()))
                        && byFamily.getOrDefault(run.plan().puzzle().family(), any -> false)
                                .test(run.plan().puzzle());
        Set<SeriesKey> begun = runs.stream()
                .filter(fits)
                .map(run -> SeriesKey.of(run.plan()).withoutEnds())
                .collect(Collectors.toCollection(HashSet::new));
        if (shared == Shared.SPARED) {
            runs.stream()
                    .filter(run -> Series.sizeOf(run) > 0 && !fits.test(run))
                    .forEach(run -> begun.remove(SeriesKey.of(run.plan()).withoutEnds()));
        }
        return runs.stream()
                .filter(fits.or(run -> Series.sizeOf(run) == 0
                        && begun.contains(SeriesKey.of(run.plan()).withoutEnds())))
                .toList();
    }
}
