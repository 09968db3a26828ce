package dev.benares.runner.database.file;

import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.database.Hold;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Locks on single bytes of an empty file beside the database. The system frees them when their process dies, so there
 * is nothing to time out and nothing to repair.
 */
final class LockFile implements AutoCloseable {
    /** Closing any channel to a file drops all of the process's locks on it, so a process opens each once. */
    private static final Map<Path, LockFile> OPEN = new HashMap<>();

    private final Path path;
    private final String identity;

    /** Null where there is no file and none can be made: then nobody holds anything. */
    private final @Nullable FileChannel channel;

    /** A file that cannot be written takes only shared locks, which keep writers out all the same. */
    private final boolean shared;

    private int users;

    private LockFile(Path path, @Nullable FileChannel channel, boolean shared) {
        this.path = path;
        this.identity = Disk.identityOf(path);
        this.channel = channel;
        this.shared = shared;
    }

    /** A new one gets the owner and mode of the {@code model}. */
    static LockFile open(Path path, Path model) throws IOException {
        synchronized (OPEN) {
            boolean fresh = !Files.exists(path);
            LockFile file = share(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (fresh) {
                Disk.imitate(model, path);
            }
            return file;
        }
    }

    static LockFile openExisting(Path path) throws IOException {
        return share(path, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
    }

    private static LockFile share(Path path, OpenOption... options) throws IOException {
        synchronized (OPEN) {
            LockFile file = OPEN.get(path);
            if (file == null || !file.isInPlace()) {
                file = new LockFile(path, FileChannel.open(path, options), false);
                OPEN.put(path, file);
            }
            file.users++;
            return file;
        }
    }

    /** For a reader, who may have no right or no room to write. */
    static LockFile openToRead(Path path, Path model) throws IOException {
        try {
            return open(path, model);
        } catch (FileSystemException e) {
            LockFile file = new LockFile(path, Files.exists(path) ? FileChannel.open(path) : null, true);
            file.users++;
            return file;
        }
    }

    boolean isInPlace() {
        return channel == null || identity.equals(Disk.identityOf(path));
    }

    /** Null if someone has it, in this process or another. */
    @Nullable
    Hold tryLock(long slot) {
        return tryLock(slot, 1);
    }

    boolean isAnyLocked(long from, long to) {
        try (Hold probe = tryLock(from, to - from)) {
            return probe == null;
        }
    }

    private @Nullable Hold tryLock(long slot, long slots) {
        if (channel == null) {
            return () -> {};
        }
        try {
            FileLock lock = channel.tryLock(slot, slots, shared);
            return lock == null ? null : () -> release(lock);
        } catch (OverlappingFileLockException e) {
            return null;
        } catch (IOException e) {
            throw new DatabaseException(
                    "Cannot lock " + path + ": " + FileErrors.reason(e) + ". Keep the database on a local disk.", e);
        }
    }

    boolean isLocked(long slot) {
        try (Hold probe = tryLock(slot)) {
            return probe == null;
        }
    }

    private static void release(AutoCloseable held) {
        try {
            held.close();
        } catch (Exception e) {
            throw new DatabaseException("Cannot release a lock: " + FileErrors.reason(e) + ".", e);
        }
    }

    @Override
    public void close() {
        synchronized (OPEN) {
            if (--users == 0 && channel != null) {
                OPEN.remove(path, this);
                release(channel);
            }
        }
    }
}
