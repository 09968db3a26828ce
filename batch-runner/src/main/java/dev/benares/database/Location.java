package dev.benares.database;

import org.jspecify.annotations.Nullable;

/** Where a database is. Its {@code toString} is fit to print: it never holds a password. */
public sealed interface Location permits DatabaseFile, Server {
    /** A full disk can harm an H2 file, so work stops while there are still this many bytes free. */
    long RESERVE = 24 << 20;

    /** Checks what a user gave as the database, and changes nothing. Only a server has credentials. */
    static Location of(String text, @Nullable String user, @Nullable String password) {
        return text.matches("(?is)(jdbc:|[a-z][a-z0-9+]+://).*")
                ? new Server(text, user, password)
                : DatabaseFile.at(text);
    }

    /** Whether it may hold anything yet. */
    boolean exists();

    /** The bytes that it can still grow by, as far as this process can tell. */
    long freeSpace();
}
