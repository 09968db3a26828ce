package dev.benares.runner.database.file;

import dev.benares.runner.database.h2.H2;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Looks at a file before H2 may write to it, which would destroy the evidence. Call it only within a turn, with the file
 * closed: closing any descriptor of a file drops all of the process's locks on it, H2's included.
 */
final class FileInspection {

    private FileInspection() {}

    /** Refuses a file that was emptied or cut short. An older file that is whole passes. */
    static void check(DatabaseFile file, Consumer<String> notices) throws IOException {
        Optional<FileMark> mark = FileMark.of(file.path());
        if (!Files.exists(file.path()) || (file.size() == 0 && mark.isEmpty())) {
            return;
        }
        if (file.size() == 0) {
            throw file.damaged("it is empty", " To begin again, delete it.");
        }
        if (H2.isCutShort(file.path(), mark.map(FileMark::length).orElse(0L))) {
            if (mark.isPresent()) {
                throw file.damaged(
                        "it has been cut short, and would open at an older state",
                        " To go on with it as it is, delete " + FileMark.beside(file.path()) + ".");
            }
            notices.accept(file + " has been cut short, and opens at an older state. " + file.wayBack());
        }
    }
}
