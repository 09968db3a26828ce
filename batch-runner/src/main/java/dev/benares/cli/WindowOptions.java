package dev.benares.cli;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A part of some moves. */
final class WindowOptions {
    @Option(names = "--from", paramLabel = "K", order = 30, description = "Begin at this move. Moves count from 1.")
    @Nullable
    BigInteger from;

    @Option(
            names = "--count",
            paramLabel = "N",
            order = 31,
            description = "Take this many moves. Default: all the rest.")
    @Nullable
    BigInteger count;
}
