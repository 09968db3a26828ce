package dev.benares.runner.database.file;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.runner.database.Hold;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOPredicate;
import org.apache.commons.logging.LogFactory;
import org.springframework.util.FileSystemUtils;

/**
 * A private folder in which a file is made. It is locked while in use, so that any process can tell, and remove, one that
 * a killed process left. Its lock file is made once, before all else in it, and is removed last.
 */
public final class Scratch implements AutoCloseable {
    private static final String MARK = ".scratch-";
    private static final String LOCK = "in-use";

    private final Path folder;
    private final LockFile locks;
    private final Hold hold;
    private boolean closed;

    private Scratch(Path folder, LockFile locks, Hold hold) {
        this.folder = folder;
        this.locks = locks;
        this.hold = hold;
    }

    /** For a file's successor. The folder is given to the file's owner, who can then remove it after a kill. */
    public static Scratch beside(Path file) throws IOException {
        sweepBeside(file);
        Scratch scratch =
                create(requireNonNull(file.getParent()), file.getFileName().toString());
        Disk.imitate(file, scratch.resolve(LOCK));
        Disk.imitate(file, scratch.folder);
        return scratch;
    }

    /** In a folder that other users may write to. It stays this user's, and only this user's leftovers are removed. */
    public static Scratch within(Path parent, String name) throws IOException {
        Scratch scratch = create(parent, name);
        UserPrincipal user = Files.getOwner(scratch.folder);
        sweep(parent, Pattern.quote(name), left -> user.equals(Files.getOwner(left, LinkOption.NOFOLLOW_LINKS)));
        return scratch;
    }

    /** In the system's folder for temporary files. {@link Temporaries} removes it if a signal ends the process. */
    public static Scratch temporary() throws IOException {
        return Temporaries.add(within(Temporaries.folder(), "benares-temporary"));
    }

    /** Until a new folder is locked, another process may take it for a leftover and remove it. Then another is made. */
    private static Scratch create(Path parent, String name) throws IOException {
        Optional<Scratch> scratch = Optional.empty();
        while (scratch.isEmpty()) {
            Path folder = Files.createTempDirectory(parent.toRealPath(), name + MARK);
            try {
                Files.createFile(folder.resolve(LOCK));
                scratch = tryTake(folder);
            } catch (NoSuchFileException e) {
                LogFactory.getLog(Scratch.class).info("Another process has removed " + folder);
            }
        }
        return scratch.get();
    }

    /** Empty if someone has the folder, or has just removed it. */
    private static Optional<Scratch> tryTake(Path folder) throws IOException {
        LockFile locks = LockFile.openExisting(folder.resolve(LOCK));
        Hold hold = locks.tryLock(0);
        if (hold != null && Files.exists(folder.resolve(LOCK))) {
            return Optional.of(new Scratch(folder, locks, hold));
        }
        try (locks;
                hold) {
            return Optional.empty();
        }
    }

    /** Removes what killed processes left, as far as this user may. */
    static void sweepBeside(Path file) {
        sweep(requireNonNull(file.getParent()), Pattern.quote(file.getFileName().toString()));
    }

    /** The same for every file in a folder whose name fits a pattern. */
    public static void sweep(Path parent, String names) {
        sweep(parent, names, Files::isWritable);
    }

    private static void sweep(Path parent, String names, IOPredicate<Path> mayRemove) {
        Pattern left = Pattern.compile(names + Pattern.quote(MARK) + "\\d+");
        File[] found =
                parent.toFile().listFiles((unused, name) -> left.matcher(name).matches());
        for (File folder : requireNonNullElse(found, new File[0])) {
            try {
                if (Files.isDirectory(folder.toPath(), LinkOption.NOFOLLOW_LINKS) && mayRemove.test(folder.toPath())) {
                    removeIfUnused(folder.toPath().toRealPath());
                }
            } catch (IOException e) {
                LogFactory.getLog(Scratch.class).info("Cannot remove " + folder, e);
            }
        }
    }

    private static void removeIfUnused(Path folder) throws IOException {
        // Listed first: a file that is there before the lock file is found missing is nobody's.
        List<Path> contents = contentsOf(folder);
        if (Files.notExists(folder.resolve(LOCK))) {
            IOConsumer.forEach(contents, FileSystemUtils::deleteRecursively);
            // This fails if the folder is new, and its maker has put the lock file in since.
            Files.delete(folder);
            return;
        }
        Optional<Scratch> unused = tryTake(folder);
        if (unused.isPresent()) {
            unused.get().close();
        }
    }

    public Path resolve(String name) {
        return folder.resolve(name);
    }

    /** A database that is yet to be made. */
    public DatabaseFile draft() {
        return DatabaseFile.unchecked(resolve("draft.mv.db"));
    }

    @Override
    public synchronized void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try (locks;
                hold) {
            IOConsumer.forEach(contentsOf(folder), FileSystemUtils::deleteRecursively);
            Files.deleteIfExists(resolve(LOCK));
            Files.deleteIfExists(folder);
        } finally {
            Temporaries.remove(this);
        }
    }

    private static List<Path> contentsOf(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !file.endsWith(LOCK)).toList();
        } catch (NoSuchFileException e) {
            return List.of();
        }
    }
}
