package dev.benares.runner.cli.puzzle;

import dev.benares.core.options.Numbers;
import dev.benares.core.puzzle.Usage;
import dev.benares.report.html.Titles;
import dev.benares.runner.app.Forecast;
import dev.benares.runner.cli.ExitCode;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** Prints what the formula says of some sizes. */
public final class PredictCommand extends PuzzleAction {
    @Option(
            names = "--rate",
            paramLabel = "MOVES_PER_SECOND",
            order = 20,
            description = "For the time that it takes. Default: 1.")
    private String rate = "1";

    public PredictCommand(Usage usage) {
        super(usage);
    }

    @Override
    public Integer call() {
        List<Forecast> variants = Forecast.of(family, values(), Numbers.parsePositive(rate), this::puzzle);
        print(
                () -> variants.stream().flatMap(Forecast::json).toList(),
                () -> variants.stream()
                        .map(one ->
                                (variants.size() > 1 ? Titles.withEnds(one.spec()) + "\n" : "") + one.text(columns()))
                        .collect(Collectors.joining("\n")));
        return ExitCode.DONE;
    }
}
