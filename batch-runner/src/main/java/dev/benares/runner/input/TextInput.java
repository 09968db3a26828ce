package dev.benares.runner.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.BadInputException;
import dev.benares.runner.database.FileErrors;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Decodes text by its byte order mark, else as UTF-8. */
public final class TextInput {
    private TextInput() {}

    private static Reader decode(InputStream bytes) throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(in, requireNonNullElse(in.getBOMCharsetName(), UTF_8.name()));
    }

    /** A file, or for "-" {@code in}. */
    public static Reader open(String name, InputStream in) throws IOException {
        return decode(name.equals("-") ? in : Files.newInputStream(Path.of(name)));
    }

    /** All of a file, or for "-" of {@code in}. */
    public static String read(String name, InputStream in, int mostBytes) {
        try (InputStream source = name.equals("-") ? in : Files.newInputStream(Path.of(name))) {
            byte[] bytes = source.readNBytes(mostBytes + 1);
            if (bytes.length > mostBytes) {
                throw new BadInputException(name + " is larger than " + (mostBytes >> 20) + " MiB. Split it.");
            }
            StringWriter text = new StringWriter();
            decode(new ByteArrayInputStream(bytes)).transferTo(text);
            if (text.getBuffer().indexOf("\0") >= 0) {
                throw BadInputException.zeroBytes();
            }
            return text.toString();
        } catch (IOException | InvalidPathException e) {
            throw new BadInputException("Cannot read " + name + ": " + FileErrors.reason(e) + ". Check the path.", e);
        }
    }

    public static String labelOf(String name) {
        return name.equals("-") ? "standard input" : name;
    }

    /** A folder stands for the files in and under it, hidden ones apart. */
    public static List<String> filesOf(String source) {
        if (source.equals("-") || source.isEmpty() || !new File(source).isDirectory()) {
            return List.of(source);
        }
        Path folder = Path.of(source);
        try (Stream<Path> walk = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            List<String> files = walk.filter(Files::isRegularFile)
                    .filter(file -> !("/" + folder.relativize(file))
                            .replace(File.separatorChar, '/')
                            .contains("/."))
                    .map(Path::toString)
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new BadInputException(
                        "There are no files in " + source + ". Give a file of moves, or a folder of them.");
            }
            return files;
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException(
                    "Cannot list " + source + ": " + FileErrors.reason(e) + ". Name its files instead.", e);
        }
    }
}
