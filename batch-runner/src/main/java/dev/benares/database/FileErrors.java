package dev.benares.database;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.UnknownHostException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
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

    /** Java has no type for this, only the system's words. */
    public static boolean isFullDisk(Throwable failure) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        return cause instanceof IOException
                && String.valueOf(cause.getMessage())
                        .matches("(?is).*(no space left|not enough space|file too large|quota).*");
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
