package dev.benares.runner.database.file;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Optional;
import java.util.function.Consumer;
import org.h2.mvstore.MVStoreException;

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
        if (isCutShort(file, mark.map(FileMark::length).orElse(0L))) {
            if (mark.isPresent()) {
                throw file.damaged(
                        "it has been cut short, and would open at an older state",
                        " To go on with it as it is, delete " + FileMark.beside(file.path()) + ".");
            }
            notices.accept(file + " has been cut short, and opens at an older state. " + file.wayBack());
        }
    }

    private static boolean isCutShort(DatabaseFile file, long markedLength) throws IOException {
        // Without a last commit, opening it in earnest says whether it is locked or beyond opening.
        Optional<StoreHeader.Commit> last = StoreHeader.lastCommitOf(file.path());
        if (last.isEmpty()) {
            return false;
        }
        try (FileChannel channel = FileChannel.open(file.path())) {
            StoreHeader header = StoreHeader.of(channel);
            return last.get().version() < header.version() || (file.size() < markedLength && !header.isOfClosedFile());
        } catch (MVStoreException e) {
            // H2 has made do with the header's second copy.
            return file.size() < markedLength;
        }
    }
}
