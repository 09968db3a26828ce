package dev.benares.database;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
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
    private final FileChannel channel;
    private int users;

    private LockFile(Path path) throws IOException {
        this.path = path;
        this.channel = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    static LockFile open(Path path) throws IOException {
        synchronized (OPEN) {
            LockFile file = OPEN.get(path);
            if (file == null) {
                file = new LockFile(path);
                OPEN.put(path, file);
            }
            file.users++;
            return file;
        }
    }

    /** Null if someone has it, in this process or another. */
    @Nullable
    Hold tryLock(long slot) {
        return tryLock(slot, 1);
    }

    boolean isAnyLockedFrom(long slot) {
        try (Hold probe = tryLock(slot, Long.MAX_VALUE - slot)) {
            return probe == null;
        }
    }

    private @Nullable Hold tryLock(long slot, long slots) {
        try {
            FileLock lock = channel.tryLock(slot, slots, false);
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
            if (--users == 0) {
                OPEN.remove(path);
                release(channel);
            }
        }
    }
}
