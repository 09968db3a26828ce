package dev.benares.crash;

import java.nio.file.Path;

/** A system call that bears on what a disk holds, or on what the user was told. */
sealed interface Call {
    /** A file or a folder is made, unless it is there. */
    record Create(Path path, boolean folder) implements Call {}

    /** Bytes are written at a place. */
    record Write(Path path, long position, byte[] bytes) implements Call {}

    /** The kernel copies from one file to the same place in another. */
    record Copy(Path from, Path to, long position, int length) implements Call {}

    /** A file is cut to a length. */
    record Truncate(Path path, long length) implements Call {}

    /** A file's content, or a folder's names, are forced to the disk. */
    record Sync(Path path) implements Call {}

    /** A file takes another name, in place of any that has it. */
    record Rename(Path from, Path to) implements Call {}

    /** A name is removed. */
    record Remove(Path path) implements Call {}

    /** Text goes to standard output or error. */
    record Say(String text) implements Call {}
}
