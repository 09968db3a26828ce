package dev.benares.database;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;

/**
 * Looks at a file before H2 may write to it, which would destroy the evidence. Call it only within a turn, with the file
 * closed: closing any descriptor of a file drops all of the process's locks on it, H2's included.
 */
final class FileInspection {
    private static final int HEADER_BYTES = 4096;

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
        String header;
        try (InputStream in = Files.newInputStream(file.path())) {
            header = new String(in.readNBytes(HEADER_BYTES), StandardCharsets.ISO_8859_1);
        }
        try (MVStore store =
                new MVStore.Builder().fileName(file.toString()).readOnly().open()) {
            Map<String, String> fields =
                    DataUtils.parseMap(header.lines().findFirst().orElse(""));
            // Only the header of a file that was closed is sure to name its last commit.
            return store.getCurrentVersion() < DataUtils.readHexLong(fields, "version", 0)
                    || (file.size() < markedLength && !fields.containsKey("clean"));
        } catch (MVStoreException e) {
            // Opening it in earnest says whether it is locked or beyond opening.
            return false;
        }
    }
}
