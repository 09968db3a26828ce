package dev.benares.runner.cli.solve;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benares.report.json.Json;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.CommandFailedException;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.services.Pause;
import dev.benares.runner.session.Session;
import dev.benares.runner.store.Runs;
import dev.benares.runner.threads.Poll;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

/** A tour. Each step is a real command in a process of its own, and the kill is a real one. */
@Command(
        name = "demo",
        description = "A half-minute tour, in a database of its own, that ends in a report.",
        footer = "  benares demo")
public final class DemoCommand extends Action {
    private static final int WIDEST = 160;
    private static final Duration WORK_BEFORE_THE_KILL = Duration.ofSeconds(2);

    private Path folder = Path.of("benares-demo");
    private volatile @Nullable Process current;

    @Override
    public Integer call() throws IOException {
        // An earlier tour's database may have been worked on since, so it is never reused or removed.
        for (int number = 2; Files.exists(folder); number++) {
            folder = Path.of("benares-demo-" + number);
        }
        DatabaseFile file = DatabaseFile.at(database());
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> Optional.ofNullable(current).ifPresent(Process::destroy)));
        show("# The tour keeps a database of its own.\n$ export BENARES_DB=" + database());
        run("Three rules side by side.", "solve hanoi --disks 6,12 --rule classic,cyclic,adjacent");
        run("The same tower by two methods.", "solve hanoi --disks 28 --method recursive,blocks");
        run("The faster one goes further.", "solve hanoi --disks 31..34");
        run("The Chinese rings.", "solve rings --rings 9");
        startAndKillTheLegend(file);
        run("Nothing that it had reported is lost. It goes on from its last checkpoint.", "resume legend --for 3s");
        run(
                "Composing checked parts, as an induction does, finishes it without visiting every move.",
                "solve legend --method composed");
        run(
                "Four pegs in a row have no known formula, so it searches.",
                "solve hanoi --disks 12 --pegs 4 --rule adjacent");
        run("All of it, to hand on.", "report --out " + folder.resolve("report"));
        Path page = folder.resolve("report").resolve("index.html").toAbsolutePath();
        print(
                () -> new Json().with("database", file.path().toString()).with("report", page.toString()),
                () -> "\nOpen " + page.toUri() + "\n");
        return ExitCode.DONE;
    }

    private String database() {
        return folder.resolve("runs").toString();
    }

    private void startAndKillTheLegend(DatabaseFile file) throws IOException {
        Process legend = start("The legend's 64 disks. This would take years, so we will kill it.", "solve legend");
        try (Database database = Database.open(file, Access.READ, terminal()::say)) {
            Runs runs = Session.on(database, root().environment().host(), new Pause())
                    .store()
                    .runs();
            Poll.until(
                    () -> !legend.isAlive()
                            || runs.unfinished().stream()
                                    .anyMatch(run -> run.effort().elapsed().compareTo(WORK_BEFORE_THE_KILL) > 0),
                    Duration.ofSeconds(1));
        } finally {
            legend.destroyForcibly().onExit().join();
        }
        show("\n$ kill -9 " + legend.pid());
    }

    private void run(String why, String line) throws IOException {
        Process process = start(why, line);
        try (Reader output = process.inputReader(UTF_8)) {
            output.transferTo(screen());
        }
        screen().flush();
        int exitCode = process.onExit().join().exitValue();
        if (exitCode != ExitCode.DONE) {
            throw new CommandFailedException(
                    "The tour stops here: 'benares " + line + "' ended with exit code " + exitCode + ".");
        }
    }

    private Process start(String why, String line) throws IOException {
        show("\n# " + why + "\n$ " + (Files.isRegularFile(Path.of("benares")) ? "./" : "") + "benares " + line);
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), "dev.benares.runner.cli.Main"));
        command.addAll(List.of(line.split(" ", -1)));
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("BENARES_DB", database());
        builder.environment().put("COLUMNS", Integer.toString(Math.min(columns(), WIDEST)));
        Process process = builder.start();
        current = process;
        return process;
    }

    private void show(String text) {
        screen().print(text + "\n");
        screen().flush();
    }

    /** With {@code --json}, standard output is kept for the one value. */
    private PrintWriter screen() {
        return root().wantsJson() ? terminal().err() : terminal().out();
    }
}
