package dev.benares.runner.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.BadInputException;
import dev.benares.runner.cli.database.BackupCommand;
import dev.benares.runner.cli.database.DbCommand;
import dev.benares.runner.cli.database.RestoreCommand;
import dev.benares.runner.cli.grade.CheckCommand;
import dev.benares.runner.cli.grade.GenerateCommand;
import dev.benares.runner.cli.puzzle.PeekCommand;
import dev.benares.runner.cli.puzzle.PredictCommand;
import dev.benares.runner.cli.puzzle.TraceCommand;
import dev.benares.runner.cli.runs.DeleteCommand;
import dev.benares.runner.cli.runs.ExpandCommand;
import dev.benares.runner.cli.runs.MovesCommand;
import dev.benares.runner.cli.runs.ReportCommand;
import dev.benares.runner.cli.runs.RunsCommand;
import dev.benares.runner.cli.runs.ShowCommand;
import dev.benares.runner.cli.runs.VerifyCommand;
import dev.benares.runner.cli.schedule.ScheduleCommand;
import dev.benares.runner.cli.schedule.SchedulerCommand;
import dev.benares.runner.cli.solve.CensusCommand;
import dev.benares.runner.cli.solve.DemoCommand;
import dev.benares.runner.cli.solve.ResumeCommand;
import dev.benares.runner.cli.solve.SolveCommand;
import dev.benares.runner.cli.solve.StopCommand;
import dev.benares.runner.cli.solve.WorkerCommand;
import dev.benares.runner.cli.watch.EventsCommand;
import dev.benares.runner.cli.watch.ServeCommand;
import dev.benares.runner.cli.watch.StatusCommand;
import dev.benares.runner.database.Location;
import dev.benares.runner.kind.SearchRoom;
import dev.benares.runner.remote.BrokerAddress;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The root command, with the options that every command takes. */
@Command(
        name = "benares",
        versionProvider = Benares.Version.class,
        synopsisSubcommandLabel = "COMMAND",
        description = "Enumerates huge puzzle solutions into a database, in chunks that survive any interruption,"
                + " and compares the moves it counted with the moves that mathematics predicts.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  benares demo                        a half-minute tour that ends in a report",
            "  benares solve hanoi --disks 36      68,719,476,735 moves, checked and stored",
            "  benares solve legend                64 disks; stop it however you like",
            "  benares resume legend --for 10s     go on from the last checkpoint",
            "  benares show legend                 moves done, rate, checksum, time left",
            "",
            "Numbers may be typed 1000000, 1,000,000, 1e6 or 2^63-1; durations 500ms, 90s or 1h30m.",
            "Exit codes: 0 done or paused as asked; 1 failed or wrong; 2 bad input; 3 another process has the run."
        })
public final class Benares implements Callable<Integer> {
    private final Environment environment;

    @Spec
    private @Nullable CommandSpec spec;

    @Option(
            names = "--db",
            paramLabel = "PATH",
            order = 101,
            description =
                    "An H2 file, or jdbc:postgresql://HOST/NAME. Default: BENARES_DB, else benares in your data folder.")
    private @Nullable String database;

    @Option(
            names = "--json",
            scope = ScopeType.INHERIT,
            order = 102,
            description = "Print the result as one JSON value.")
    private boolean json;

    @Option(
            names = "--verbose",
            scope = ScopeType.INHERIT,
            order = 103,
            description = "Show every checkpoint, and the frameworks' log.")
    private boolean verbose;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 104,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    Benares(Environment environment) {
        this.environment = environment;
    }

    static Map<String, Supplier<Object>> commands() {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>();
        commands.put("demo", DemoCommand::new);
        commands.put("solve", SolveCommand::new);
        commands.put("census", CensusCommand::new);
        commands.put("resume", ResumeCommand::new);
        commands.put("stop", StopCommand::new);
        commands.put("runs", RunsCommand::new);
        commands.put("show", ShowCommand::new);
        commands.put("moves", MovesCommand::new);
        commands.put("expand", ExpandCommand::new);
        commands.put("verify", VerifyCommand::new);
        commands.put("delete", DeleteCommand::new);
        commands.put("report", ReportCommand::new);
        commands.put("schedule", ScheduleCommand::new);
        commands.put("scheduler", SchedulerCommand::new);
        commands.put("status", StatusCommand::new);
        commands.put("events", EventsCommand::new);
        commands.put("serve", ServeCommand::new);
        commands.put("worker", WorkerCommand::new);
        commands.put("backup", BackupCommand::new);
        commands.put("restore", RestoreCommand::new);
        commands.put("db", DbCommand::new);
        commands.put("predict", PredictCommand::new);
        commands.put("peek", PeekCommand::new);
        commands.put("trace", TraceCommand::new);
        commands.put("generate", GenerateCommand::new);
        commands.put("check", CheckCommand::new);
        commands.put("completion", CompletionCommand::new);

        return commands;
    }

    @Override
    public Integer call() {
        requireNonNull(spec).commandLine().usage(environment.terminal().out());
        return ExitCode.DONE;
    }

    public Environment environment() {
        return environment;
    }

    public boolean wantsJson() {
        return json;
    }

    boolean isVerbose() {
        return verbose;
    }

    public Location database() {
        return Location.of(
                databaseAsGiven(),
                variable("BENARES_DB_USER").orElse(null),
                variable("BENARES_DB_PASSWORD").orElse(null));
    }

    public BrokerAddress broker(String url) {
        return BrokerAddress.of(
                url,
                variable("BENARES_BROKER_USER").orElse(null),
                variable("BENARES_BROKER_PASSWORD").orElse(null));
    }

    private String databaseAsGiven() {
        if (database != null) {
            return database;
        }
        String dataFolder = variable("XDG_DATA_HOME").orElse(home() + "/.local/share");
        return variable("BENARES_DB").orElse(dataFolder + "/benares/benares");
    }

    public SearchRoom searchRoom() {
        return new SearchRoom(
                Path.of(variable("XDG_CACHE_HOME").orElse(home() + "/.cache"), "benares"),
                bytes("BENARES_SEARCH_MEMORY").orElse(null),
                bytes("BENARES_CACHE_LIMIT").orElse(SearchRoom.USUAL_CACHE));
    }

    private Optional<Long> bytes(String name) {
        return variable(name).map(text -> {
            Matcher size = Pattern.compile("(?i)(\\d{1,6}) *([mg])(i?b)?").matcher(text.strip());
            if (!size.matches()) {
                throw new BadInputException(name + " is '" + text + "', which is no size. Write it as 500m or 16g.");
            }
            return Long.parseLong(size.group(1)) << (size.group(2).equalsIgnoreCase("g") ? 30 : 20);
        });
    }

    /** {@code COLUMNS}, else a terminal's own width; a pipe or a file has no limit. */
    public int columns(boolean onTerminal) {
        return variable("COLUMNS")
                .filter(text -> text.matches("[1-9]\\d{1,3}"))
                .map(Integer::valueOf)
                .orElseGet(() -> onTerminal ? Terminal.columns() : Integer.MAX_VALUE);
    }

    private String home() {
        return variable("HOME").orElse(System.getProperty("user.home"));
    }

    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.variables().get(name)).filter(value -> !value.isEmpty());
    }

    /** Reads the version from the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "benares " + requireNonNullElse(Benares.class.getPackage().getImplementationVersion(), "(not packaged)")
            };
        }
    }
}
