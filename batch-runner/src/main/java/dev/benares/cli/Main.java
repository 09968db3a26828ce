package dev.benares.cli;

import dev.benares.catalog.Puzzles;
import java.time.Clock;
import java.util.Arrays;
import java.util.Locale;

/** The entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Read once, by the first library that logs, so it is set before the arguments are parsed.
        boolean verbose = Arrays.stream(args).anyMatch("--verbose"::equalsIgnoreCase);
        System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", verbose ? "info" : "off");
        // The frameworks fold the case of SQL names in the default locale, which goes wrong in Turkish.
        Locale.setDefault(Locale.ROOT);
        Signals signals = Signals.ofProcess();
        int exitCode = Cli.run(
                new Environment(Terminal.ofProcess(), System.getenv(), Clock.systemUTC(), Puzzles::of, signals), args);
        signals.finished();
        // After a signal the JVM is ending already, with the signal's own exit code.
        if (!signals.pause().isRequested()) {
            System.exit(exitCode);
        }
    }
}
