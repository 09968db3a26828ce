package dev.benares.runner.database.file;

import static java.util.Objects.requireNonNull;

import dev.benares.core.moves.BadInputException;
import dev.benares.runner.database.FileErrors;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOConsumer;

/**
 * Where a user has asked for output. A plain file is replaced whole or not at all. A link stays, and what it leads to is
 * written. A pipe, a device or an open descriptor such as {@code /dev/stdout} is a stream, and is written into.
 *
 * @param name as the user gave it
 * @param path where that leads
 */
public record OutputFile(Path name, Path path, boolean isStream) {
    private static final Pattern DESCRIPTOR = Pattern.compile("(/dev|/proc/.+)/fd/\\d+");

    /** Checks a user's path, and changes nothing. Call it before a database is open, whose descriptors it could name. */
    public static OutputFile at(Path name) {
        try {
            Path path = followLinks(name);
            if (Files.isDirectory(path) || path.toString().matches(".*\\.mv\\.db(\\.lock|\\.mark)?")) {
                throw new BadInputException(name + " is a folder, or is named like a database. Choose another name.");
            } else if (!isDescriptor(path)) {
                return new OutputFile(name, path, Files.exists(path) && !Files.isRegularFile(path));
            } else if (!Files.getPosixFilePermissions(path, LinkOption.NOFOLLOW_LINKS)
                    .contains(PosixFilePermission.OWNER_WRITE)) {
                // Opening it afresh would allow writing to a file that Java itself is reading, such as the jar.
                throw new BadInputException(name + " is not open for writing. Redirect it, or give a file.");
            }
            return new OutputFile(name, path, true);
        } catch (IOException e) {
            throw FileErrors.cannotWrite(name, e);
        }
    }

    /** The path that a name leads to, which need not exist yet. A descriptor's own link is not followed. */
    static Path followLinks(Path name) throws IOException {
        Path path = name.toAbsolutePath();
        if (Files.isSymbolicLink(path)) {
            try {
                // The system refuses a loop of links, and a link that another user has put into a shared folder.
                Files.readAttributes(path, BasicFileAttributes.class);
            } catch (NoSuchFileException e) {
                return followLinks(path.resolveSibling(Files.readSymbolicLink(path)));
            }
        }
        Path parent = path.getParent();
        if (parent == null) {
            return path;
        }
        Path real = followLinks(parent).resolve(requireNonNull(path.getFileName()));
        return Files.isSymbolicLink(real) && !isDescriptor(real)
                ? followLinks(real.resolveSibling(Files.readSymbolicLink(real)))
                : real.normalize();
    }

    private static boolean isDescriptor(Path path) {
        return DESCRIPTOR.matcher(path.toString()).matches();
    }

    /** If so, the command must print nothing else there. */
    public boolean isStandardOutput() {
        return isDescriptor(path) && path.endsWith("1");
    }

    /** Whether writing would replace a file. */
    public boolean isTaken() {
        return !isStream && Files.exists(path);
    }

    public void write(IOConsumer<OutputStream> content) throws IOException {
        if (isStream) {
            writeInto(path, StandardOpenOption.APPEND, content);
        } else {
            Disk.write(path, draft -> writeInto(draft, StandardOpenOption.CREATE_NEW, content));
        }
    }

    private static void writeInto(Path file, StandardOpenOption how, IOConsumer<OutputStream> content)
            throws IOException {
        try (OutputStream out = Files.newOutputStream(file, how)) {
            content.accept(out);
        }
    }

    /** A folder in which to make a file for {@link #publish}. */
    public Scratch scratch() throws IOException {
        return isStream ? Scratch.temporary() : Scratch.beside(path);
    }

    public void publish(Path finished) throws IOException {
        if (isStream) {
            write(out -> Files.copy(finished, out));
        } else {
            Disk.publish(finished, path);
        }
    }
}
