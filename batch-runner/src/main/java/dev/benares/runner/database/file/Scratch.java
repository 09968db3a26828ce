package dev.benares.runner.database.file;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.runner.database.Hold;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.logging.LogFactory;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;

/**
 * A private folder beside a file, in which its successor is made. It is locked while in use, so that any process can
 * tell, and remove, one that a killed process left.
 */
public final class Scratch implements AutoCloseable {
    private static final String MARK = ".scratch-";
    private static final String LOCK = "in-use";

    private final Path folder;
    private final LockFile locks;
    private final @Nullable Hold hold;

    private Scratch(Path folder) throws IOException {
        this.folder = folder;
        this.locks = LockFile.open(folder.resolve(LOCK), folder.resolve(LOCK));
        this.hold = locks.tryLock(0);
    }

    public static Scratch beside(Path file) throws IOException {
        sweepBeside(file);
        Path folder = Files.createTempDirectory(requireNonNull(file.getParent()), file.getFileName() + MARK);
        Disk.imitate(file, folder);
        Scratch scratch = new Scratch(folder);
        Disk.imitate(file, folder.resolve(LOCK));
        return scratch;
    }

    /** In the system's folder for temporary files. */
    public static Scratch temporary() throws IOException {
        return beside(Path.of(System.getProperty("java.io.tmpdir"), "benares-temporary"));
    }

    /** Removes what killed processes left, as far as this user may. */
    static void sweepBeside(Path file) {
        sweep(requireNonNull(file.getParent()), Pattern.quote(file.getFileName().toString()));
    }

    /** The same for every file in a folder whose name fits a pattern. */
    public static void sweep(Path parent, String names) {
        Pattern left = Pattern.compile(names + Pattern.quote(MARK) + "\\d+");
        File[] found =
                parent.toFile().listFiles((unused, name) -> left.matcher(name).matches());
        for (File folder : requireNonNullElse(found, new File[0])) {
            try {
                if (folder.isDirectory() && folder.canWrite()) {
                    new Scratch(folder.toPath()).close();
                }
            } catch (IOException e) {
                LogFactory.getLog(Scratch.class).info("Cannot remove " + folder, e);
            }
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
    public void close() throws IOException {
        try (LockFile unused = locks;
                Hold mine = hold) {
            if (mine != null) {
                FileSystemUtils.deleteRecursively(folder);
            }
        }
    }
}
