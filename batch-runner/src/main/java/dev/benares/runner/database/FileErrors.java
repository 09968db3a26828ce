package dev.benares.runner.database;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.UnknownHostException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.SQLException;
import org.springframework.core.NestedExceptionUtils;

/** Puts into words the file errors whose own message is just a path. */
public final class FileErrors {
    private FileErrors() {}

    public static String reason(Exception error) {
        if (error instanceof UncheckedIOException wrapper) {
            return reason(requireNonNull(wrapper.getCause()));
        } else if (error instanceof AccessDeniedException) {
            return "permission denied";
        } else if (error instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (error instanceof FileAlreadyExistsException exists) {
            return "the file " + exists.getFile() + " is in the way";
        }
        String reason = error instanceof FileSystemException fileError ? fileError.getReason() : error.getMessage();
        return requireNonNullElse(reason, error.toString());
    }

    public static BadInputException cannotWrite(Path path, IOException cause) {
        return new BadInputException(
                "Cannot write " + path + ": " + reason(cause) + ". Choose a path that you may write to.", cause);
    }

    /** Of a file's disk, or of PostgreSQL's. */
    public static boolean isFullDisk(Throwable failure) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        return cause instanceof WriteFailedException
                || (cause instanceof SQLException sql && "53100".equals(sql.getSQLState()));
    }

    /** The first line of the innermost cause. */
    public static String rootReason(Throwable failure) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        return cause instanceof UnknownHostException
                ? "unknown host " + cause.getMessage()
                : requireNonNullElse(cause.getMessage(), cause.toString())
                        .lines()
                        .findFirst()
                        .orElse("");
    }
}
