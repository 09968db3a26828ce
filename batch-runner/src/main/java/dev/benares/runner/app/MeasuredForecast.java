package dev.benares.runner.app;

import static java.util.Objects.requireNonNull;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Option;
import dev.benares.core.options.Values;
import dev.benares.core.runs.Figures;
import dev.benares.report.json.Json;
import dev.benares.report.text.TextTable;
import dev.benares.report.text.Wrapping;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A forecast at the rates that this machine has just shown.
 *
 * @param forecast at the median rate of the fastest method
 * @param trials the fastest first
 */
public record MeasuredForecast(Forecast forecast, List<RateTrial> trials) {
    /** Each takes over a second. */
    private static final int MOST_TRIALS = 30;

    public static final Option<SolvingMethod> METHOD = Option.word(
                    "method",
                    "METHOD",
                    SolvingMethod.class,
                    "With --rate measured: the methods to time. Default: all that can enumerate the puzzle.")
            .as(Option.Form.LIST);

    public static final List<Option<?>> OPTIONS = List.of(METHOD, WorkOptions.THREADS);

    /** Refuses what it must before it times anything. */
    public static List<MeasuredForecast> of(
            List<Forecast> forecasts, Values values, Function<PuzzleSpec, Puzzle> puzzles) {
        int threads = WorkOptions.checkedThreads(values.get(WorkOptions.THREADS));
        List<Puzzle> timed = forecasts.stream()
                .map(forecast -> puzzles.apply(forecast.spec()))
                .toList();
        int count = timed.stream()
                .mapToInt(puzzle -> methodsFor(puzzle, values).size())
                .sum();
        if (count > MOST_TRIALS) {
            throw new BadInputException("That is " + Figures.count(count) + " timings of a second each, and "
                    + MOST_TRIALS + " are the most. Choose fewer puzzles or methods, or give --rate a number.");
        }
        return IntStream.range(0, timed.size())
                .mapToObj(i -> {
                    List<RateTrial> trials = methodsFor(timed.get(i), values).stream()
                            .map(method -> RateTrial.of(timed.get(i), method, threads))
                            .sorted(Comparator.comparingDouble(RateTrial::median)
                                    .reversed())
                            .toList();
                    return new MeasuredForecast(
                            forecasts.get(i).at(BigDecimal.valueOf(trials.get(0).median())), trials);
                })
                .toList();
    }

    private static List<SolvingMethod> methodsFor(Puzzle puzzle, Values values) {
        List<SolvingMethod> asked = values.all(METHOD).stream().distinct().toList();
        if (puzzle.formula().moves().signum() == 0) {
            throw new BadInputException(
                    "That puzzle takes no moves, so there is nothing to time. Choose a larger one.");
        } else if (asked.contains(SolvingMethod.COMPOSED)) {
            throw METHOD.refusal(
                    "The composed method does not visit every move, so it has no rate. Choose another --method.");
        }
        asked.forEach(puzzle::checkApplies);
        return asked.isEmpty()
                ? puzzle.methods().stream()
                        .filter(method -> method != SolvingMethod.COMPOSED)
                        .toList()
                : asked;
    }

    public Stream<Json> json() {
        return forecast.rows().stream()
                .map(row -> forecast.json(row)
                        .with(
                                "measured",
                                Stream.ofNullable(row.moves())
                                        .flatMap(moves -> trials.stream().map(trial -> trial.json(moves)))
                                        .toList()));
    }

    /** The time of every size at one rate, and then the range of the largest by each method. */
    public String text(int width) {
        Forecast.Row largest = forecast.rows().stream()
                .filter(row -> row.moves() != null)
                .max(Comparator.comparingInt(Forecast.Row::size))
                .orElseThrow();
        String time =
                "time for " + Figures.count(largest.size(), forecast.family().pieceNoun());
        TextTable table = new TextTable(List.of("method", "measured rate", time), Set.of("measured rate", time));
        trials.forEach(trial ->
                table.add(trial.method().toString(), trial.rates(), trial.timeFor(requireNonNull(largest.moves()))));
        return forecast.text(width) + "\n" + table.fit(width)
                + Wrapping.of(
                        "Each method produced and checked moves of "
                                + Figures.count(
                                        forecast.spec().size(),
                                        forecast.family().pieceNoun())
                                + " for about a second, on "
                                + Figures.count(trials.get(0).threads(), "thread")
                                + ". The range is from its slowest sample to its fastest. Nothing was stored, and a real solve may fall outside it.",
                        width);
    }
}
