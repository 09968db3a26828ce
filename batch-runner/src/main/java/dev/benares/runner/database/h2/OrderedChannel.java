package dev.benares.runner.database.h2;

import dev.benares.runner.database.WriteFailedException;
import dev.benares.runner.database.file.Disk;
import dev.benares.runner.database.file.FileMark;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.h2.store.fs.FileBaseDefault;
import org.jspecify.annotations.Nullable;

/**
 * Puts H2's writes on the disk in the order of their making. H2 takes a chunk for whole if its first and last bytes
 * are there, points its header at chunks that it has not synced, and overwrites what only unsynced chunks have made
 * dead. A disk may keep any of the unsynced sectors, so each of those needs a sync before it.
 */
final class OrderedChannel extends FileBaseDefault {
    /** The least that a disk writes whole. A chunk's footer fits in one. */
    private static final int SECTOR = 512;

    /** Files whose length someone else has changed under an open channel. */
    private static final Set<Path> OVERWRITTEN = ConcurrentHashMap.newKeySet();

    private final FileChannel file;
    private final Path path;
    private final String identity;

    /** A killed process may have left writes that are not on the disk yet. */
    private boolean unsynced = true;

    private long size;
    private StoreHeader.@Nullable Commit last;

    OrderedChannel(FileChannel file, Path path, StoreHeader.@Nullable Commit last) throws IOException {
        this.last = last;
        this.size = file.size();
        this.file = file;
        this.path = path;
        this.identity = Disk.identityOf(path);
    }

    /** Answers true once for each time. */
    static boolean wasOverwritten(Path path) {
        return OVERWRITTEN.remove(path);
    }

    private void checkOwnLength() throws IOException {
        if (file.size() != size) {
            OVERWRITTEN.add(path);
            throw new IOException(path + " was overwritten");
        }
    }

    @Override
    public synchronized int write(ByteBuffer bytes, long position) throws IOException {
        int length = bytes.remaining();
        StoreHeader.Commit commit = position == 0 ? last : StoreHeader.Commit.of(bytes, position);
        if (position == 0) {
            sync();
        } else if (position < size) {
            prepareToDestroy();
        }
        // The header, at 0, is two copies of a sector each, and either will do.
        int body = position == 0 ? 0 : Math.max(0, length - SECTOR);
        if (body > 0) {
            writeFully(bytes.slice(bytes.position(), body), position);
            sync();
        }
        writeFully(bytes.position(bytes.position() + body), position + body);
        last = commit;
        return length;
    }

    /** Before space is used again: the commits that made it dead must be on the disk, and be found from the header. */
    private void prepareToDestroy() throws IOException {
        sync();
        StoreHeader header = StoreHeader.of(file);
        if (last != null
                && (header.version() < last.version()
                        || (header.isOfClosedFile() && header.version() == last.version()))) {
            writeFully(header.naming(last), 0);
            sync();
        }
    }

    private void writeFully(ByteBuffer bytes, long position) throws IOException {
        unsynced = true;
        for (long next = position; bytes.hasRemaining(); ) {
            checkOwnLength();
            try {
                next += file.write(bytes, next);
            } catch (IOException e) {
                throw new WriteFailedException(e);
            }
            size = Math.max(size, next);
        }
    }

    @Override
    protected synchronized void implTruncate(long length) throws IOException {
        prepareToDestroy();
        if (isInPlace()) {
            new FileMark(length, identity).lower(path);
        }
        checkOwnLength();
        file.truncate(length);
        size = Math.min(size, length);
        unsynced = true;
    }

    @Override
    public synchronized void force(boolean metaData) throws IOException {
        checkOwnLength();
        sync();
        if (isInPlace()) {
            new FileMark(size, identity).raise(path);
        }
    }

    private boolean isInPlace() {
        return identity.equals(Disk.identityOf(path));
    }

    private void sync() throws IOException {
        if (unsynced) {
            file.force(false);
            unsynced = false;
        }
    }

    @Override
    public synchronized int read(ByteBuffer bytes, long position) throws IOException {
        return file.read(bytes, position);
    }

    @Override
    public long size() throws IOException {
        return file.size();
    }

    @Override
    public synchronized @Nullable FileLock tryLock(long position, long length, boolean shared) throws IOException {
        FileLock lock = file.tryLock(position, length, shared);
        // Until now it was not ours.
        size = file.size();
        if (lock != null
                && FileMark.of(path).filter(mark -> mark.length() > size).isPresent()) {
            // It has passed inspection, so it is an older file, or one that an SQL client has shrunk.
            new FileMark(size, identity).lower(path);
        }
        return lock;
    }

    /** It leaves the mark alone: the file may be closing because someone has overwritten it. */
    @Override
    protected synchronized void implCloseChannel() throws IOException {
        try (FileChannel unused = file) {
            sync();
        }
    }
}
