package dev.benares.runner.cli;

import dev.benares.core.memory.OutOfRoomException;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Words;
import dev.benares.core.options.Durations;
import dev.benares.core.options.Numbers;
import dev.benares.core.options.Request;
import dev.benares.runner.database.BusyException;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.database.Passwords;
import dev.benares.runner.kind.MoveFormat;
import dev.benares.runner.services.Failures;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/** Parses a command line, runs it, and turns every failure into a message and an exit code. */
public final class Cli {
    private Cli() {}

    static int run(Environment environment, String... typed) {
        String[] args = withCommonOptionsInReach(typed);
        if (args.length > 0 && args[0].equalsIgnoreCase("help")) {
            return run(
                    environment,
                    Stream.concat(Arrays.stream(args).skip(1), Stream.of("--help"))
                            .toArray(String[]::new));
        }
        Benares root = new Benares(environment);
        Terminal terminal = environment.terminal();
        try {
            int exitCode = parser(root, args)
                    .setOut(terminal.out())
                    .setErr(terminal.err())
                    .setParameterExceptionHandler((error, unused) -> refuse(error, terminal))
                    .setExecutionExceptionHandler((error, unused, parsed) -> fail(error, root))
                    .execute(args);
            if (terminal.hasLostOutput()) {
                terminal.say("The output could not all be written. Is its disk full? Nothing in the database is lost.");
                return ExitCode.FAILED;
            }
            return exitCode;
        } finally {
            terminal.out().flush();
            terminal.err().flush();
        }
    }

    /** The request of the command that follows {@code schedule add}. A scheduler may run in any folder, so its paths are made absolute. */
    public static Request scheduled(Environment environment, List<String> words) {
        String[] args = words.toArray(String[]::new);
        String advice =
                "After --, give a solve, census, study, resume, verify or backup, as in '-- solve legend --for 2h'.";
        try {
            List<CommandLine> parsed =
                    parser(new Benares(environment), args).parseArgs(args).asCommandLineList();
            CommandLine last = parsed.get(parsed.size() - 1);
            if (!(last.getCommand() instanceof Schedulable command) || !(command instanceof Action action)) {
                throw new BadInputException("'" + String.join(" ", words) + "' cannot be scheduled. " + advice);
            }
            Request request = command.request();
            for (OptionSpec option : last.getParseResult().matchedOptions()) {
                if (action.options().stream()
                        .noneMatch(declared -> option.longestName().equals("--" + declared.name()))) {
                    throw new BadInputException("A schedule cannot hold " + option.longestName()
                            + ". Leave it out; where notices go is told to 'benares scheduler'.");
                }
            }
            if (request.words().contains("-")) {
                throw new BadInputException("A schedule cannot read standard input. Give it a file.");
            }
            return request.resolved(action.options(), Path.of("").toAbsolutePath());
        } catch (ParameterException e) {
            throw new BadInputException(messageOf(e) + "\n" + advice, e);
        }
    }

    /** {@code --db} and its like hold anywhere on the line, even after the {@code --} of {@code schedule add}. */
    private static String[] withCommonOptionsInReach(String... args) {
        List<String> words = new ArrayList<>(List.of(args));
        int divider = words.indexOf("--");
        for (int i = divider + 1; divider >= 0 && i < words.size(); i++) {
            String word = words.get(i).toLowerCase(Locale.ROOT);

            if (word.equals("--db") && i + 1 < words.size()) {
                words.add(divider++, words.remove(i++));
                words.add(divider++, words.remove(i));
            } else if (word.matches("--json|--verbose|--db=.*")) {
                words.add(divider++, words.remove(i));
            }
        }
        return words.toArray(String[]::new);
    }

    static CommandLine parser(Benares root, String... args) {
        CommandLine parser = new CommandLine(root);
        // Each command costs start-up time, so a line that starts with one gets that one alone.
        Map<String, Supplier<Object>> commands = Benares.commands();
        Supplier<Object> named = args.length == 0 ? null : commands.get(args[0]);
        (named == null ? commands.values() : List.of(named)).forEach(command -> parser.addSubcommand(command.get()));

        Declared.complete(parser, parser.getCommandSpec().findOption("--db"));
        return HelpPages.install(parser)
                .registerConverter(BigInteger.class, converter(Numbers::parse))
                .registerConverter(Integer.class, converter(Numbers::parseInt))
                .registerConverter(int.class, converter(Numbers::parseInt))
                .registerConverter(Duration.class, converter(Durations::parse))
                .registerConverter(MoveFormat.class, converter(word -> Words.parse(MoveFormat.class, word)))
                .setExpandAtFiles(false)
                .setAllowSubcommandsAsOptionParameters(true)
                .setSubcommandsCaseInsensitive(true)
                .setOptionsCaseInsensitive(true)
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(26);
    }

    private static <T> ITypeConverter<T> converter(Function<String, T> parse) {
        return text -> {
            try {
                return parse.apply(text);
            } catch (BadInputException e) {
                throw new TypeConversionException(e.getMessage());
            }
        };
    }

    /** What follows a mistyped option may be a secret, so only the option is named. */
    private static String messageOf(ParameterException error) {
        List<String> unmatched =
                error instanceof CommandLine.UnmatchedArgumentException unknown ? unknown.getUnmatched() : List.of();
        return BadInputException.shortened(unmatched.stream()
                .filter(word -> word.startsWith("-"))
                .findFirst()
                .map(option -> "Unknown option: '" + option.replaceFirst("(?s)[= ].*", "") + "'")
                .orElse(Passwords.hide(String.valueOf(error.getMessage()))));
    }

    private static int refuse(ParameterException error, Terminal terminal) {
        terminal.say(messageOf(error));
        CommandLine.UnmatchedArgumentException.printSuggestions(error, terminal.err());
        terminal.say("See '" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitCode.BAD_INPUT;
    }

    private static int fail(Exception error, Benares root) {
        Throwable cause = Failures.telling(error);
        if (cause instanceof OutOfMemoryError exhausted) {
            throw exhausted;
        }
        Terminal terminal = root.environment().terminal();
        if (root.isVerbose()) {
            StringWriter trace = new StringWriter();
            error.printStackTrace(new PrintWriter(trace));
            terminal.say(trace.toString());
        }
        terminal.say(
                Failures.isOurs(cause) || FileErrors.isFullDisk(cause)
                        ? Failures.describe(cause)
                        : "Benares failed. " + Failures.describe(cause)
                                + "\nAll that was checkpointed is kept. --verbose shows the details.");
        if (cause instanceof BadInputException || cause instanceof OutOfRoomException) {
            return ExitCode.BAD_INPUT;
        }
        return cause instanceof BusyException ? ExitCode.BUSY : ExitCode.FAILED;
    }
}
