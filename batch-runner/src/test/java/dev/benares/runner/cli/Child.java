package dev.benares.runner.cli;

import static java.math.BigInteger.ZERO;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benares.runner.time.Stopwatch;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.springframework.util.FileSystemUtils;

/** The packaged jar as a real process. */
public final class Child implements AutoCloseable {
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private static final Path JAR =
            Path.of(System.getProperty("benares.jar", "target/benares.jar")).toAbsolutePath();
    /** An archive of the jar's classes, as the launcher has one. It shortens the start of each of some hundred children. */
    private static final String CLASSES = archiveClasses();

    private static final Pattern SAVED = Pattern.compile("([\\d,]+) of [\\d,]+ \\w+ saved");
    private static final Pattern DONE = Pattern.compile("([\\d,]+) runs? done so far");
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final Process process;
    private final Path out;
    private final Path err;

    private Child(Process process, Path out, Path err) {
        this.process = process;
        this.out = out;
        this.err = err;
    }

    public static Child start(List<String> javaOptions, Path database, List<String> arguments) {
        return start(command(javaOptions, arguments), database);
    }

    public static List<String> command(List<String> javaOptions, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(JAVA, "-XX:+UseSerialGC"));
        // Most children are over before the optimising compiler pays. A test that needs it asks for level 4.
        command.add("-XX:TieredStopAtLevel=1");
        command.addAll(CLASSES.isEmpty() ? List.of() : List.of("-Xlog:disable", "-XX:SharedArchiveFile=" + CLASSES));
        command.addAll(javaOptions);
        command.addAll(List.of("-jar", JAR.toString()));
        command.addAll(arguments);
        return command;
    }

    /** Empty if this Java cannot make one. */
    private static String archiveClasses() {
        try {
            Path training = Files.createTempDirectory(JAR.getParent(), "training");
            Path classes = training.resolve("classes");
            new ProcessBuilder(
                            JAVA,
                            "-XX:+UseSerialGC",
                            "-XX:ArchiveClassesAtExit=" + classes,
                            "-cp",
                            JAR.toString(),
                            ClassArchiving.class.getName(),
                            training.resolve("db").toString())
                    .redirectInput(new File("/dev/null"))
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .onExit()
                    .join();
            Runtime.getRuntime()
                    .addShutdownHook(new Thread(() -> FileSystemUtils.deleteRecursively(training.toFile())));
            return Files.exists(classes) ? classes.toString() : "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Child start(List<String> command, Path database) {
        try {
            Path out = Files.createTempFile("benares", ".out");
            Path err = Files.createTempFile("benares", ".err");
            // A build that runs in the background, or under nohup, passes on ignored signals, which the JVM would
            // respect.
            List<String> withSignals = new ArrayList<>(
                    List.of("perl", "-e", "$SIG{INT} = $SIG{HUP} = 'DEFAULT'; exec { $ARGV[0] } @ARGV", "--"));
            withSignals.addAll(command);
            ProcessBuilder builder =
                    new ProcessBuilder(withSignals).redirectOutput(out.toFile()).redirectError(err.toFile());
            builder.environment().put("BENARES_DB", database.toString());
            builder.environment()
                    .put("XDG_CACHE_HOME", database.resolveSibling("cache").toString());
            return new Child(builder.start(), out, err);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void await(String what, BooleanSupplier condition) {
        Stopwatch waited = new Stopwatch();
        while (!condition.getAsBoolean()) {
            if (waited.exceeds(PATIENCE)) {
                throw new AssertionError("Waited in vain for " + what);
            }
            LockSupport.parkNanos(5_000_000);
        }
    }

    /** Returns once the process has said this, or has ended. */
    public Child awaitMessage(String text) {
        await(text, () -> !process.isAlive() || messages().contains(text));
        return this;
    }

    /** Needs {@code --verbose}. */
    public Child awaitCheckpoint() {
        BigInteger before = reported();
        await("a checkpoint", () -> !process.isAlive() || reported().compareTo(before) > 0);
        return this;
    }

    /** The most moves that the process has told its user are saved. */
    public BigInteger reported() {
        return SAVED.matcher(messages())
                .results()
                .map(saved -> new BigInteger(saved.group(1).replace(",", "")))
                .reduce(ZERO, BigInteger::max);
    }

    /** The most runs that the process has told its user are done. */
    public int reportedRuns() {
        return runsDoneIn(messages());
    }

    public static int runsDoneIn(String said) {
        return DONE.matcher(said)
                .results()
                .mapToInt(done -> Integer.parseInt(done.group(1).replace(",", "")))
                .max()
                .orElse(0);
    }

    public String messages() {
        return read(err);
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    public long pid() {
        return process.pid();
    }

    public OutputStream input() {
        return process.getOutputStream();
    }

    public Child signal(String name) {
        try {
            new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                    .start()
                    .onExit()
                    .join();
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** SIGKILL, as {@code kill -9} sends it. */
    public Outcome kill() {
        process.destroyForcibly();
        return finish();
    }

    public Outcome finish() {
        process.onExit().orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
        return new Outcome(process.exitValue(), read(out), messages());
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        kill();
        out.toFile().delete();
        err.toFile().delete();
    }
}
