package dev.benares.runner.cli.puzzle;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Numbers;
import dev.benares.core.options.Option;
import dev.benares.core.puzzle.Usage;
import dev.benares.report.html.Titles;
import dev.benares.runner.app.Forecast;
import dev.benares.runner.app.MeasuredForecast;
import dev.benares.runner.cli.ExitCode;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine;

/** Prints what the formula says of some sizes. */
public final class PredictCommand extends PuzzleAction {
    private static final String MEASURED = "measured";

    @CommandLine.Option(
            names = "--rate",
            paramLabel = "MOVES_PER_SECOND|measured",
            order = 20,
            description =
                    "For the time that it takes. Default: 1. 'measured' times each method here for about a second, and stores nothing.")
    private String rate = "1";

    public PredictCommand(Usage usage) {
        super(usage);
    }

    @Override
    public List<Option<?>> options() {
        return Option.concat(super.options(), MeasuredForecast.OPTIONS);
    }

    @Override
    public Integer call() {
        if (rate.strip().equalsIgnoreCase(MEASURED)) {
            List<MeasuredForecast> variants = MeasuredForecast.of(
                    Forecast.of(family, values(), BigDecimal.ONE, this::puzzle), values(), this::puzzle);
            print(
                    () -> variants.stream().flatMap(MeasuredForecast::json).toList(),
                    () -> titled(variants, one -> one.forecast().spec(), one -> one.text(columns())));
        } else if (MeasuredForecast.OPTIONS.stream().anyMatch(values()::has)) {
            throw new BadInputException(
                    "--method and --threads choose what is timed. Add --rate measured, or leave them out.");
        } else {
            List<Forecast> variants = Forecast.of(family, values(), givenRate(), this::puzzle);
            print(
                    () -> variants.stream().flatMap(Forecast::json).toList(),
                    () -> titled(variants, Forecast::spec, one -> one.text(columns())));
        }
        return ExitCode.DONE;
    }

    private BigDecimal givenRate() {
        try {
            return Numbers.parsePositive(rate);
        } catch (BadInputException e) {
            throw new BadInputException("--rate: " + e.getMessage() + " Or write 'measured', to time this machine.", e);
        }
    }

    private static <T> String titled(List<T> variants, Function<T, PuzzleSpec> spec, Function<T, String> text) {
        return variants.stream()
                .map(one -> (variants.size() > 1 ? Titles.withEnds(spec.apply(one)) + "\n" : "") + text.apply(one))
                .collect(Collectors.joining("\n"));
    }
}
