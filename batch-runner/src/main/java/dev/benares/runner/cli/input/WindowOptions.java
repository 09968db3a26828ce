package dev.benares.runner.cli.input;

import dev.benares.core.moves.MoveRange;
import dev.benares.report.runs.Run;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A part of some moves. */
public final class WindowOptions {
    @Option(names = "--from", paramLabel = "K", order = 30, description = "Begin at this move. Moves count from 1.")
    @Nullable
    BigInteger from;

    @Option(
            names = "--count",
            paramLabel = "N",
            order = 31,
            description = "Take this many moves. Default: all the rest.")
    @Nullable
    public BigInteger count;

    /** The stored moves that these choose. */
    public MoveRange of(Run run) {
        return new MoveRange(run.plan().first(), run.measured())
                .window(from, count, "what is stored of " + run.label());
    }
}
