package dev.benares.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benares.runner.database.Passwords;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/** The process's three streams. Results go to {@code out}; progress and messages go to {@code err}. */
public record Terminal(
        InputStream in,
        PrintWriter out,
        PrintWriter err,
        boolean inIsTerminal,
        boolean outIsTerminal,
        boolean errIsTerminal) {

    private static final int FILE_TYPE = 0xF000;
    private static final int PIPE = 0x1000;
    private static final int DEVICE = 0x2000;
    private static final int SOCKET = 0xC000;

    static Terminal ofProcess() {
        return new Terminal(
                System.in,
                writer(FileDescriptor.out),
                writer(FileDescriptor.err),
                isTerminal("stdin"),
                isTerminal("stdout"),
                isTerminal("stderr"));
    }

    /** Always UTF-8, so that the bytes are the same in every locale. */
    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8), 1 << 16));
    }

    /** Java 17 can only tell whether input and output are both a terminal, so a stream's own type is asked first. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal(String stream) {
        try {
            Path path = Path.of("/dev", stream);
            return typeOf(path) == DEVICE && !path.toRealPath().toString().matches("/dev/(null|full|zero)");
        } catch (IOException | UnsupportedOperationException e) {
            return System.console() != null;
        }
    }

    private static int typeOf(Path file) throws IOException {
        return (Integer) Files.getAttribute(file, "unix:mode") & FILE_TYPE;
    }

    /** Java cannot ask a terminal for its size, but stty can. */
    static int columns() {
        return Size.COLUMNS;
    }

    /** Asked for once, and only if it is needed. */
    private static final class Size {
        private static final int USUAL = 80;
        static final int COLUMNS = ask();

        private static int ask() {
            try (BufferedReader answer = new ProcessBuilder("stty", "size")
                    .redirectInput(new File("/dev/tty"))
                    .start()
                    .inputReader(UTF_8)) {
                String size = String.valueOf(answer.readLine());
                return size.matches("\\d+ [1-9]\\d{1,3}")
                        ? Integer.parseInt(size.substring(size.indexOf(' ') + 1))
                        : USUAL;
            } catch (IOException e) {
                return USUAL;
            }
        }
    }

    /** A message may quote a URL that was typed. */
    public void say(String message) {
        err.print(Passwords.hide(message) + "\n");
        err.flush();
    }

    /** Asks a question that only a typed yes answers. */
    boolean confirms(String question) {
        err.print(question + " [y/N] ");
        err.flush();
        try {
            String answer = new BufferedReader(new InputStreamReader(in, UTF_8)).readLine();
            return answer != null && answer.strip().matches("(?i)y(es)?");
        } catch (IOException e) {
            return false;
        }
    }

    /** Output that fails on a pipe or a socket only means that the reader has had enough. Anywhere else it is lost. */
    boolean hasLostOutput() {
        if (!out.checkError()) {
            return false;
        }
        try {
            int type = typeOf(Path.of("/dev/stdout"));
            return type != PIPE && type != SOCKET;
        } catch (IOException | UnsupportedOperationException e) {
            return true;
        }
    }
}
