package dev.benares.runner.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.status.Event;
import dev.benares.report.json.Json;
import dev.benares.report.json.StatusJson;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Runs the user's command in a shell for each event, which it gets on its standard input and in no other way. */
public final class NoticeCommand implements Receiver {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final String command;

    public NoticeCommand(String command) {
        if (command.isBlank()) {
            throw new BadInputException("--notify-command is empty. Give a command, as in 'mail -s Benares root'.");
        }
        this.command = command;
    }

    @Override
    public Optional<Failure> deliver(Event event) {
        Process process;
        try {
            // A shell's complaints quote the command, so they are not passed on.
            process = new ProcessBuilder(
                            File.separatorChar == '/'
                                    ? List.of("/bin/sh", "-c", command)
                                    : List.of("cmd", "/c", command))
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            return Failure.of("no shell could be started", Cause.RECEIVER);
        }
        // An event is far shorter than a pipe, so this never waits. A command that reads nothing is judged by its exit
        // code.
        try (PrintWriter input = new PrintWriter(process.getOutputStream(), false, UTF_8)) {
            input.print(Json.text(StatusJson.of(event)));
        }
        process.onExit()
                .completeOnTimeout(process, PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
        if (process.isAlive()) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            return Failure.of("it did not end in " + PATIENCE.toSeconds() + " s", Cause.UNKNOWN);
        }
        return process.exitValue() == 0
                ? Optional.empty()
                : Failure.of("it ended with exit code " + process.exitValue(), Cause.UNKNOWN);
    }

    @Override
    public String address() {
        return "sh " + command;
    }

    @Override
    public String label() {
        return "the notice command";
    }
}
