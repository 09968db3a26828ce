package dev.benares.runner.database.file;

import dev.benares.runner.database.Access;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.Hold;
import dev.benares.runner.database.Holdable;
import dev.benares.runner.database.h2.H2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.logging.Log;
import org.apache.commons.logging.LogFactory;
import org.jspecify.annotations.Nullable;

/** An H2 file, on which processes take turns and hold runs through the locks of a file beside it. */
public final class FileDatabase extends Database {
    private static final Log LOG = LogFactory.getLog(FileDatabase.class);

    /** Rewriting more than this would keep others, and a signal, waiting for seconds. */
    private static final long LARGEST_QUICK_COMPACTION = 32 << 20;

    private static final long SMALLEST_WORTH_COMPACTING = 4 << 20;

    private final DatabaseFile file;
    private final LockFile locks;
    private final TurnTakingDataSource turns;
    private final @Nullable Scratch scratch;

    private FileDatabase(
            DatabaseFile file, LockFile locks, TurnTakingDataSource turns, Access access, @Nullable Scratch scratch) {
        super(file, turns, access);
        this.file = file;
        this.locks = locks;
        this.turns = turns;
        this.scratch = scratch;
    }

    /** The file is not looked at yet. */
    public static FileDatabase of(DatabaseFile file, Access access, Consumer<String> notices) throws IOException {
        LockFile locks = access == Access.READ
                ? LockFile.openToRead(file.lockFile(), file.path())
                : LockFile.open(file.lockFile(), file.path());
        return new FileDatabase(file, locks, new TurnTakingDataSource(file, locks, access, notices), access, null);
    }

    /** Reads a scratch folder's draft in the file's name. */
    static FileDatabase standIn(DatabaseFile file, Scratch scratch, Consumer<String> notices) throws IOException {
        LockFile locks = LockFile.openToRead(scratch.draft().lockFile(), file.path());
        return new FileDatabase(
                file,
                locks,
                new TurnTakingDataSource(scratch.draft(), locks, Access.READ, notices),
                Access.READ,
                scratch);
    }

    public TurnTakingDataSource turns() {
        return turns;
    }

    /** Whether another process waits to begin its work. */
    public boolean isNewcomerWaiting() {
        return turns.isNewcomerWaiting();
    }

    public boolean isAnythingHeld() {
        return locks.isAnyLocked(Holdable.RUN.firstSlot(), Holdable.SCHEDULER.firstSlot())
                || locks.isAnyLocked(Holdable.JOB.firstSlot(), 2 * Holdable.JOB.firstSlot());
    }

    @Override
    public Hold standAside() {
        return turns.standAside();
    }

    @Override
    public void throwIfLost() {
        turns.throwIfLost();
    }

    @Override
    protected void awaitTurn() {
        // The transaction's connection is the turn, and is taken at its first statement.
    }

    @Override
    protected void awaitTurn(long run) {
        awaitTurn();
    }

    @Override
    public Optional<Hold> tryHold(Holdable kind, long id) {
        return Optional.ofNullable(locks.tryLock(kind.firstSlot() + id));
    }

    @Override
    public boolean isHeld(Holdable kind, long id) {
        return locks.isLocked(kind.firstSlot() + id);
    }

    /** A commit survives the process at once. This makes it survive a power cut too. */
    @Override
    public void sync() {
        jdbc().execute("CHECKPOINT SYNC");
        // Taking a turn makes sure that what was synced is still the database.
        jdbc().execute("SELECT 1");
    }

    /** Rewrites the file if most of it is dead space. The new file replaces the old one only once it is whole. */
    @Override
    public void compactIfMostlyDead(boolean quick) {
        long mostLiveBytes = quick ? LARGEST_QUICK_COMPACTION : Long.MAX_VALUE;
        if (file.size() < SMALLEST_WORTH_COMPACTING) {
            return;
        }
        try (Connection connection = turns.getConnection();
                Statement statement = connection.createStatement()) {
            double live = H2.liveShare(statement);
            if (live < 0.5 && live * file.size() < Math.min((double) mostLiveBytes, file.freeSpace() / 2.0)) {
                LOG.info("Compacting " + file);
                statement.execute("SHUTDOWN COMPACT");
            }
        } catch (SQLException e) {
            throw new DatabaseException("Cannot compact " + file + ": " + e.getMessage(), e);
        }
    }

    @Override
    public void copyTo(Path target) throws IOException {
        turns.withFileClosed(() -> Files.copy(file.path(), target));
    }

    @Override
    public boolean isPrivate() throws IOException {
        return Disk.isPrivate(file.path());
    }

    @Override
    public void close() {
        try (Scratch unused = scratch;
                LockFile unlocked = locks) {
            turns.close();
        } catch (IOException e) {
            throw file.cannotWrite(e);
        }
    }
}
