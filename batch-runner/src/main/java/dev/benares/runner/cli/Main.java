package dev.benares.runner.cli;

import dev.benares.core.puzzle.Families;
import dev.benares.runner.settings.Settings;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Runs a command line in this process, and ends the process with its exit code. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        OutOfMemory.install();
        Environment environment = prepare(System.getenv(), args);
        int exitCode = Cli.run(environment, args);
        environment.signals().finished();
        // After a signal the JVM is ending already, with the signal's own exit code.
        if (!environment.signals().pause().isRequested()) {
            System.exit(exitCode);
        }
    }

    static Environment prepare(Map<String, String> variables, String... args) {
        boolean verbose = Arrays.stream(args).anyMatch("--verbose"::equalsIgnoreCase);
        // Read once, by the first library that logs, so it is set before the arguments are parsed.
        System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", verbose ? "info" : "off");
        // Picocli would load some hundred classes for converters that no option uses.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        // The frameworks fold the case of SQL names in the default locale, which goes wrong in Turkish.
        Locale.setDefault(Locale.ROOT);
        return new Environment(
                Terminal.ofProcess(),
                new Settings(variables),
                Clock.systemUTC(),
                Families::puzzle,
                Signals.ofProcess(),
                List.of());
    }
}
