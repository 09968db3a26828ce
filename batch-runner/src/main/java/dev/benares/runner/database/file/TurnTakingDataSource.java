package dev.benares.runner.database.file;

import static java.util.Objects.requireNonNullElse;

import dev.benares.runner.database.Access;
import dev.benares.runner.database.BusyException;
import dev.benares.runner.database.Hold;
import dev.benares.runner.database.Waiting;
import dev.benares.runner.threads.Poll;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.h2.api.ErrorCode;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.datasource.AbstractDataSource;
import org.springframework.jdbc.support.JdbcUtils;

/**
 * Lets threads and processes take turns on an H2 file, one connection at a time. Two at once are not safe: one's commit
 * can write half of the other's transaction. A turn lasts from {@code getConnection} to {@code close}; the file stays
 * open between turns until another process asks for it.
 *
 * <p>Never interrupt a thread that may be in here: that closes the file for all of them.
 */
public final class TurnTakingDataSource extends AbstractDataSource implements AutoCloseable {
    /** Locked by the process that has the file open. */
    private static final long TURN = 0;

    /** Locked by the process that is next, which is how it asks. */
    private static final long QUEUE = 1;

    /** Locked by the process that is next, if that has yet to begin its work. */
    private static final long NEWCOMER = 2;

    /** A hand-over costs about as much as a dozen transactions, so a process may finish a burst of them. */
    private static final Duration SHORTEST_TENURE = Duration.ofMillis(150);

    /** A hand-over costs a new process as much as a small solve, so in its first turn it keeps other newcomers waiting. */
    private static final Duration FIRST_TENURE = Duration.ofSeconds(4);

    private static final Duration LONGEST_IDLENESS = Duration.ofSeconds(5);
    /** How long a user at the keyboard is kept waiting by a process that is frozen. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

    private static final Duration POLL = Duration.ofMillis(3);
    private static final Duration WATCH = Duration.ofMillis(25);

    private final DatabaseFile file;
    private final LockFile locks;
    private final Access access;
    private final FileWatch fileWatch;
    private final Consumer<String> notices;
    private final ReentrantLock threadTurn = new ReentrantLock(true);

    private volatile boolean closed;
    private @Nullable Hold processTurn;
    private @Nullable Connection open;
    private long takenAt;
    private long usedAt;
    private boolean newcomer;
    private boolean lentOut;

    TurnTakingDataSource(DatabaseFile file, LockFile locks, Access access, Consumer<String> notices) {
        this.access = access;
        this.newcomer = access == Access.WORK;
        this.fileWatch = new FileWatch(file, locks);
        this.file = file;
        this.locks = locks;
        this.notices = notices;
        Poll.inBackground("benares-turns", WATCH, () -> closed, this::watch);
    }

    @Override
    public Connection getConnection() throws SQLException {
        threadTurn.lock();
        try {
            if (threadTurn.getHoldCount() > 1) {
                throw new IllegalStateException("A thread asked for a second connection");
            }
            return lend(openFile());
        } catch (SQLException | RuntimeException e) {
            threadTurn.unlock();
            throw e;
        }
    }

    @Override
    public Connection getConnection(String username, String password) throws SQLException {
        return getConnection();
    }

    /** Takes a turn in which no Benares process has the file open. */
    public void withFileClosed(FileWork work) throws IOException {
        threadTurn.lock();
        try {
            takeTurn();
            checkInPlace();
            closeFile();
            work.run();
        } finally {
            threadTurn.unlock();
        }
    }

    /**
     * Closes the file and gives up the turn, between two transactions, until the same thread closes the hold. It does not
     * wait long for a transaction to end.
     */
    Hold standAside() {
        try {
            if (threadTurn.tryLock(LONGEST_IDLENESS.toMillis(), TimeUnit.MILLISECONDS)) {
                giveWay();
                return threadTurn::unlock;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return () -> {};
    }

    boolean isNewcomerWaiting() {
        return locks.isLocked(NEWCOMER);
    }

    void throwIfLost() {
        fileWatch.throwIfLost();
    }

    private void checkInPlace() {
        if (fileWatch.isLost(open != null)) {
            giveWay();
            fileWatch.throwIfLost();
        }
    }

    private Connection connect() throws SQLException {
        return access == Access.READ ? file.connectReadOnly() : file.connect();
    }

    private Connection openFile() throws SQLException {
        takeTurn();
        checkInPlace();
        if (open != null && !open.isValid(0)) {
            closeFile();
        }
        Waiting waiting = new Waiting(notices);
        while (open == null) {
            try {
                open = connect();
                fileWatch.remember();
            } catch (SQLException e) {
                // Also seen for a moment after a kill, when H2's own lock outlasts ours.
                if (e.getErrorCode() != ErrorCode.DATABASE_ALREADY_OPEN_1) {
                    throw e;
                }
                waiting.nap(
                        WATCH.multipliedBy(4),
                        "Waiting for " + file + ": another program, such as an SQL client, has it open."
                                + " Disconnect it; next time, query a copy made by 'benares db --snapshot FILE'.");
            }
        }
        return open;
    }

    private void takeTurn() {
        if (processTurn == null) {
            Waiting waiting = new Waiting(notices);
            try (Hold unused = await(QUEUE, waiting);
                    Hold unusedToo = newcomer ? locks.tryLock(NEWCOMER) : null) {
                processTurn = await(TURN, waiting);
            }
            takenAt = System.nanoTime();
        }
    }

    private Hold await(long slot, Waiting waiting) {
        String keeping = "Waiting for " + file
                + ": another Benares process is keeping its turn. It may be busy, frozen, or itself be waiting for an SQL client to disconnect.";
        Hold hold = locks.tryLock(slot);
        while (hold == null) {
            if (access != Access.WORK && waiting.exceeds(LONGEST_WAIT)) {
                throw new BusyException(
                        "Gave up waiting for " + file
                                + ". If the process that has it is frozen, continue it (kill -CONT) or kill it, which is safe.");
            }
            waiting.nap(slot == QUEUE ? WATCH : POLL, keeping);
            hold = locks.tryLock(slot);
        }
        return hold;
    }

    private Connection lend(Connection connection) {
        AtomicBoolean returned = new AtomicBoolean();
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (method.getName().equals("close")) {
                if (returned.compareAndSet(false, true)) {
                    takeBack(connection);
                }
                return null;
            }
            try {
                return method.invoke(connection, arguments);
            } catch (InvocationTargetException e) {
                throw requireNonNullElse(e.getCause(), e);
            }
        };
        return (Connection)
                Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {Connection.class}, handler);
    }

    private void takeBack(Connection connection) throws SQLException {
        try {
            if (!connection.isClosed() && !connection.getAutoCommit()) {
                connection.rollback();
                connection.setAutoCommit(true);
            }
        } finally {
            try {
                usedAt = System.nanoTime();
                fileWatch.rememberContent();
                if (connection.isClosed()) {
                    // As after a compaction, which has put a new file in place.
                    open = null;
                }
                giveWayIfDue();
            } finally {
                threadTurn.unlock();
            }
        }
    }

    private void watch() {
        if (threadTurn.tryLock()) {
            try {
                giveWayIfDue();
                takeBackIfFree();
            } finally {
                threadTurn.unlock();
            }
        }
    }

    /** Opens the file again once a reader has left it, so that the next commit need not wait for that. */
    private void takeBackIfFree() {
        lentOut &= processTurn == null && !closed && System.nanoTime() - usedAt < LONGEST_IDLENESS.toNanos();
        if (lentOut && !locks.isLocked(QUEUE)) {
            processTurn = locks.tryLock(TURN);
            takenAt = usedAt;
            try {
                if (processTurn != null && !fileWatch.isLost(false)) {
                    open = connect();
                    fileWatch.remember();
                }
            } catch (SQLException e) {
                logger.info("The next transaction will meet this too, and report it", e);
            }
        }
    }

    private void giveWayIfDue() {
        if (processTurn == null) {
            return;
        }
        long now = System.nanoTime();
        boolean idle = now - Math.max(usedAt, takenAt) > LONGEST_IDLENESS.toNanos();

        boolean wanted = now - takenAt > SHORTEST_TENURE.toNanos() && locks.isLocked(QUEUE);
        if (idle || (wanted && !(newcomer && now - takenAt < FIRST_TENURE.toNanos() && isNewcomerWaiting()))) {
            giveWay();
            lentOut = !idle && access == Access.WORK;
        }
    }

    private void giveWay() {
        closeFile();
        if (processTurn != null) {
            processTurn.close();
            newcomer = false;
            processTurn = null;
        }
    }

    private void closeFile() {
        if (open != null && fileWatch.isLost(true)) {
            // A usual close would write to what may now be another file's content.
            try (Statement statement = open.createStatement()) {
                statement.execute("SHUTDOWN IMMEDIATELY");
            } catch (SQLException e) {
                logger.info("Cannot shut " + file, e);
            }
        }
        // Every commit is written already, so a failure to close loses nothing.
        JdbcUtils.closeConnection(open);
        open = null;
    }

    @Override
    public void close() {
        threadTurn.lock();
        try {
            closed = true;
            giveWay();
        } finally {
            threadTurn.unlock();
        }
    }
}
