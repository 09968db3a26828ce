package dev.benares.runner.cli;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.options.Request;
import dev.benares.core.options.Values;
import dev.benares.core.puzzle.Families;
import dev.benares.runner.app.Order;
import dev.benares.runner.app.WorkOptions;
import dev.benares.runner.app.work.Command;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.Location;
import dev.benares.runner.kind.RunKind;
import dev.benares.runner.kind.Task;
import dev.benares.runner.services.Pause;
import dev.benares.runner.services.Services;
import dev.benares.runner.session.Session;
import dev.benares.runner.settings.Settings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The whole command line on a real H2 file, inside the test's own process. */
public final class Product {
    private final Path database;
    private @Nullable String server;
    private Function<PuzzleSpec, Puzzle> puzzles = Families::puzzle;
    private Clock clock = Clock.systemUTC();
    private List<RunKind> kinds = List.of();
    private final Map<String, String> moreVariables = new HashMap<>();
    private byte[] input = {};
    private boolean onTerminal;
    private Runnable onOutput = () -> {};

    public Product(Path database) {
        this.database = database;
    }

    /** Uses a new database on the test's PostgreSQL instead of the file. */
    public Product onPostgres() {
        server = Servers.get().newDatabase();
        return this;
    }

    public String server() {
        return server;
    }

    public boolean isOnFile() {
        return server == null;
    }

    /** What {@code --db} would be given. */
    public String location() {
        return server == null ? database.toString() : server;
    }

    public Database open() {
        useTemplate("runs");
        return Database.open(Location.of(location(), new Settings(variables())), Access.WORK, notice -> {});
    }

    public Path database() {
        return database;
    }

    public Path file() {
        return Path.of(database + ".mv.db");
    }

    public Product withPuzzles(Function<PuzzleSpec, Puzzle> replacement) {
        puzzles = replacement;
        return this;
    }

    public Product withKind(RunKind kind) {
        kinds = List.of(kind);
        return this;
    }

    /** Works on a task that no command asks for, for so long, and returns its run. */
    public JsonNode request(Task task, Duration limit) {
        Order.Solve request = new Order.Solve(
                task, task.plans(null, puzzles), false, null, new WorkOptions(2, Duration.ofMillis(10), limit, null));
        try (Database open = open()) {
            new Command(services(open, new Pause()), notice -> {})
                    .run(new Request("solve", "toy", Values.NONE), request.planner(puzzles), request.options());
        }
        return json("show latest");
    }

    /** The application on an open database, as a command has it. */
    public Services services(Database open, Pause pause) {
        return Session.on(open, new Session.Host(new Settings(variables()), clock, puzzles, kinds), pause)
                .services();
    }

    public Product withVariable(String name, String value) {
        moreVariables.put(name, value);
        return this;
    }

    private Map<String, String> variables() {
        Map<String, String> variables = new HashMap<>(moreVariables);
        variables.putAll(Map.of(
                "BENARES_DB",
                location(),
                "XDG_CACHE_HOME",
                database.resolveSibling("cache").toString()));
        return variables;
    }

    public Product withClock(Clock replacement) {
        clock = replacement;
        return this;
    }

    public Product withInput(byte[] bytes) {
        input = bytes.clone();
        return this;
    }

    /** Runs something whenever a command flushes its output. */
    public Product onOutput(Runnable look) {
        onOutput = look;
        return this;
    }

    public Product onTerminal() {
        onTerminal = true;
        return this;
    }

    /** The line is split at spaces; {@code more} are passed as they are. */
    public Outcome run(String line, Object... more) {
        return run(new Signals(), line, more);
    }

    /** Runs a command that the test can signal. */
    Outcome run(Signals signals, String line, Object... more) {
        StringWriter out = new StringWriter() {
            @Override
            public void flush() {
                onOutput.run();
            }
        };
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(input),
                new PrintWriter(out),
                new PrintWriter(err),
                onTerminal,
                onTerminal,
                onTerminal);
        Environment environment = new Environment(terminal, new Settings(variables()), clock, puzzles, signals, kinds);
        int exitCode = Cli.run(environment, words(line, more).toArray(String[]::new));
        return new Outcome(exitCode, out.toString(), err.toString());
    }

    static List<String> words(String line, Object... more) {
        return Stream.concat(Arrays.stream(line.split(" ")), Arrays.stream(more).map(String::valueOf))
                .toList();
    }

    /** Migrating takes a second, so a first command that is to succeed finds a copy of an empty database. */
    private void useTemplate(String line) {
        try {
            if (isOnFile()
                    && line.matches("(solve|census|study|schedule add|runs)\\b.*")
                    && Files.notExists(Path.of(file() + ".lock"))
                    && Files.notExists(file())) {
                FileUtils.writeByteArrayToFile(file().toFile(), Template.BYTES);
                Files.createFile(Path.of(file() + ".lock"));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An empty database, made once. */
    private static final class Template {
        static final byte[] BYTES = Uncheck.get(() -> {
            Path folder = Files.createTempDirectory("benares-template");
            Product product = new Product(folder.resolve("db"));
            product.run("db").expect(0);
            byte[] bytes = Files.readAllBytes(product.file());
            FileUtils.deleteDirectory(folder.toFile());
            return bytes;
        });
    }

    public String ok(String line, Object... more) {
        useTemplate(line);
        return run(line, more).expect(0).out();
    }

    public JsonNode json(String line, Object... more) {
        useTemplate(line);
        return run(line, Stream.concat(Arrays.stream(more), Stream.of("--json")).toArray())
                .expect(0)
                .json();
    }

    /** Runs a statement as an outside client; rows come back with their columns joined by spaces. */
    public List<String> sql(String statement) {
        if (server != null) {
            return sql(server, statement.replaceAll("X'(\\w+)'", "DECODE('$1', 'hex')"));
        }
        return sql("jdbc:h2:file:" + database + ";IFEXISTS=TRUE;MAX_COMPACT_TIME=0", statement);
    }

    public static List<String> sql(String url, String statement) {
        try (Connection connection = url.startsWith("jdbc:h2:")
                        ? DriverManager.getConnection(url, "sa", "")
                        : DriverManager.getConnection(url);
                Statement query = connection.createStatement()) {
            List<String> rows = new ArrayList<>();
            ResultSet result = query.execute(statement) ? query.getResultSet() : null;
            while (result != null && result.next()) {
                StringJoiner row = new StringJoiner(" ");
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.add(result.getString(column));
                }
                rows.add(row.toString());
            }
            return rows;
        } catch (SQLException e) {
            throw new AssertionError(statement, e);
        }
    }

    public Child start(String line, Object... more) {
        List<String> words = new ArrayList<>(List.of("--db", location()));
        words.addAll(0, words(line, more));
        return Child.start(List.of(), database, words);
    }
}
