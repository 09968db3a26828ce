package dev.benares.database;

import org.jspecify.annotations.Nullable;

/** Where a database is. Its {@code toString} is fit to print: it never holds a password. */
public sealed interface Location permits DatabaseFile, Server {
    /** Checks what a user gave as the database, and changes nothing. Only a server has credentials. */
    static Location of(String text, @Nullable String user, @Nullable String password) {
        return text.matches("(?is)(jdbc:|postgres(ql)?://).*")
                ? new Server(text, user, password)
                : DatabaseFile.at(text);
    }

    /** Whether it may hold anything yet. */
    boolean exists();

    /** The bytes that it can still grow by, as far as this process can tell. */
    long freeSpace();
}
