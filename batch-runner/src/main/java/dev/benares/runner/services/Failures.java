package dev.benares.runner.services;

import dev.benares.core.runs.Mishaps;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.store.SupersededException;
import java.sql.SQLException;
import org.postgresql.util.PSQLException;
import org.springframework.dao.OptimisticLockingFailureException;

/** Finds, under the frameworks' wrappings, what a user needs to know of a failure. */
public final class Failures {
    private Failures() {}

    /** The outermost cause that is the product's own, or else the innermost. */
    public static Throwable telling(Throwable failure) {
        Throwable cause = failure;
        while (!isOurs(cause) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause;
    }

    /** One line. */
    public static String describe(Throwable failure) {
        Throwable cause = telling(failure);
        if (FileErrors.isFullDisk(cause)) {
            return "The database cannot grow: " + cause.getMessage()
                    + ". All that was checkpointed is kept. Make room, then resume.";
        }
        return isOurs(cause)
                ? String.valueOf(cause.getMessage())
                : Mishaps.sentence(cause.toString().lines().findFirst().orElseThrow());
    }

    /** Whether it comes of a connection to PostgreSQL that was lost, or of an attempt or a job that another process took for dead meanwhile. */
    public static boolean isPassing(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            boolean lost = cause instanceof PSQLException sql
                    && String.valueOf(sql.getSQLState()).matches("08.*|57P0.|25P03");
            // The pool answers for a connection that it has given up, and gives no state.
            boolean closed = cause.getClass() == SQLException.class && ((SQLException) cause).getSQLState() == null;
            if (lost
                    || closed
                    || cause instanceof SupersededException
                    || cause instanceof OptimisticLockingFailureException) {
                return true;
            }
        }
        return false;
    }

    public static boolean isOurs(Throwable failure) {
        return failure.getClass().getPackageName().startsWith("dev.benares");
    }
}
